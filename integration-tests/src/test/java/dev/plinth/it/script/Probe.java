package dev.plinth.it.script;

import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Scene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** {@code ~system/Probe}: how these tests talk to their scenes. */
final class Probe implements KernelModule {
    private final Map<Scene, String> offences = new ConcurrentHashMap<>();
    private volatile String outside = "";

    static Probe installIn(TestEngine engine) {
        var probe = new Probe();
        engine.provide(KernelModule.class, probe, Map.of(ModuleName.PROPERTY, "Probe"));
        return probe;
    }

    /** Tells a script-offender scene which of its offences to commit. */
    void incite(TestScene scene, String offence) {
        offences.put(scene.scene(), offence);
    }

    /** Tells the script-conformance scene of a file to try to read. */
    void pointAt(Path file) {
        outside = file.toString();
    }

    @Override
    public void export(Exports exports) {
        exports.rpc("echo", Map.class, (_, request) -> request);
        exports.rpc("outside", Map.class, (_, _) -> Map.of("path", outside));
        exports.rpc(
                "offence",
                Map.class,
                (scene, _) -> Map.of("name", offences.getOrDefault(scene, "")));
    }
}
