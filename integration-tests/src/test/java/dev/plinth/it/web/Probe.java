package dev.plinth.it.web;

import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.StateKey;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The web-probe scene, which runs JavaScript for a test. A snippet has the scene's helpers in
 * scope, and the servers' addresses as {@code http}, {@code ws}, {@code other} and {@code
 * securePort}.
 */
final class Probe {
    private static final StateKey<Queue<String>> SNIPPETS =
            new StateKey<>("probe.snippets", ConcurrentLinkedQueue::new);
    private static final StateKey<List<String>> SAID =
            new StateKey<>("probe.said", CopyOnWriteArrayList::new);
    private static final StateKey<Semaphore> DONE =
            new StateKey<>("probe.done", () -> new Semaphore(0));
    private static final AtomicInteger LAST_ID = new AtomicInteger();

    private final TestEngine engine;
    private final TestScene scene;

    private Probe(TestEngine engine, boolean preview, boolean portable, Set<String> permissions) {
        this.engine = engine;
        SceneDefinition built = engine.definition("web-probe");
        SceneManifest m = built.manifest();
        scene =
                engine.load(
                        new SceneDefinition(
                                "Probe-" + LAST_ID.incrementAndGet(),
                                built.name(),
                                m.toBuilder().portable(portable).permissions(permissions).build(),
                                built.content(),
                                preview
                                        ? built.realm()
                                        : new Realm(
                                                "Main",
                                                "https://realm.test/main",
                                                1,
                                                "offline:offline",
                                                false)));
    }

    /** Starts an engine with the module through which probes are driven. */
    static TestEngine start(TestEngine.Builder options) {
        TestEngine engine = options.start();
        engine.provide(
                KernelModule.class,
                exports -> {
                    exports.rpc(
                            "next",
                            Map.class,
                            (scene, _) ->
                                    Optional.ofNullable(scene.kept(SNIPPETS).poll())
                                            .map(source -> Map.of("source", source))
                                            .orElse(Map.of()));
                    exports.rpc(
                            "say",
                            Map.class,
                            (scene, call) -> scene.kept(SAID).add((String) call.get("line")));
                    exports.rpc(
                            "done",
                            Map.class,
                            (scene, _) -> {
                                scene.kept(DONE).release();
                                return Map.of();
                            });
                },
                Map.of(ModuleName.PROPERTY, "Probe"));
        return engine;
    }

    static Probe preview(TestEngine engine) {
        return new Probe(engine, true, false, Set.of());
    }

    static Probe remote(TestEngine engine) {
        return new Probe(engine, false, false, Set.of());
    }

    static Probe portable(TestEngine engine, String... permissions) {
        return new Probe(engine, true, true, Set.of(permissions));
    }

    TestScene scene() {
        return scene;
    }

    /** Runs the body of an async function to its end, and returns what it said. */
    List<String> run(String source) {
        WebServers servers = WebServers.get();
        String addresses =
                "const http = 'http://%s', ws = 'ws://%1$s/socket', other = '%s', securePort = %d;"
                        .formatted(servers.main(), servers.other(), servers.securePort());
        Semaphore done = scene.scene().kept(DONE);
        scene.scene().kept(SNIPPETS).add(addresses + source);
        engine.stepUntil(done::tryAcquire);
        List<String> said = scene.scene().kept(SAID);
        List<String> lines = List.copyOf(said);
        said.clear();
        return lines;
    }
}
