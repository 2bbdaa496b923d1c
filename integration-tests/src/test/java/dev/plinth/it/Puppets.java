package dev.plinth.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.StateKey;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.osgi.framework.ServiceRegistration;

/** Loads scenes that run the JavaScript which a test hands them, with the real SDK in scope. */
public final class Puppets {
    private static final StateKey<Queue<String>> ORDERS =
            new StateKey<>("puppet.orders", ConcurrentLinkedQueue::new);

    private final TestEngine engine;

    public Puppets(TestEngine engine) {
        this.engine = engine;
        provideModule(
                "Puppet",
                exports ->
                        exports.rpc(
                                "orders",
                                Map.class,
                                (scene, _) ->
                                        Map.of(
                                                "code",
                                                Stream.generate(scene.kept(ORDERS)::poll)
                                                        .takeWhile(Objects::nonNull)
                                                        .toList())));
    }

    public ServiceRegistration<KernelModule> provideModule(String name, KernelModule module) {
        return engine.provide(KernelModule.class, module, Map.of(ModuleName.PROPERTY, name));
    }

    public TestScene load() {
        return running(engine.load("kernel-puppet"));
    }

    public TestScene running(TestScene scene) {
        engine.stepUntil(() -> scene.scene().ticks() > 0);
        return scene;
    }

    /** Hands over code for the scene's next tick. */
    public void order(TestScene scene, String code) {
        scene.scene().kept(ORDERS).add(code);
    }

    /** Runs code in one step, and applies what it changed in another. Returns what it logged. */
    public List<String> run(TestScene scene, String code) {
        int before = scene.log().size();
        order(scene, code);
        engine.step(2);
        assertThat(scene.engineLog()).noneMatch(line -> line.startsWith("Unhandled rejection"));
        return scene.log().subList(before, scene.log().size());
    }
}
