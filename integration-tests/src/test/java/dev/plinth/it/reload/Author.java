package dev.plinth.it.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.SceneState;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What someone who is editing scenes sees of an engine that runs in real time. */
final class Author implements AutoCloseable {
    final TestEngine engine;
    private final Map<String, SceneWorld> worlds = new HashMap<>();

    Author(TestEngine.Builder options) {
        engine = options.realTime().start();
        engine.provideSystem(
                world ->
                        world.on(
                                Phase.QUERY,
                                0,
                                _ -> worlds.put(world.scene().definition().id(), world)));
    }

    SceneWorld world(TestScene scene) {
        return worlds.get(scene.scene().definition().id());
    }

    void awaitLog(TestScene scene, String text) {
        engine.stepUntil(() -> scene.log().stream().anyMatch(line -> line.contains(text)));
    }

    void awaitModel(TestScene scene, String... names) {
        engine.stepUntil(() -> world(scene) != null && models(scene).equals(List.of(names)));
    }

    /** The name of each shown model's first node. */
    List<String> models(TestScene scene) {
        var names = new ArrayList<String>();
        world(scene)
                .models()
                .forEachShown((_, model) -> names.add(model.nodes().getFirst().name()));
        return names;
    }

    boolean seesError() {
        return engine.space().viewport().notes().stream()
                .anyMatch(note -> note.matches(".* (was not reloaded|has failed)"));
    }

    /** Waits for an error on screen and in the log, and sees that the old script ticks on. */
    void awaitRefusal(TestScene scene, String cause) {
        long ticks = scene.scene().ticks();
        engine.stepUntil(
                () ->
                        seesError()
                                && scene.engineLog().stream()
                                        .anyMatch(
                                                line ->
                                                        line.contains("Not reloaded")
                                                                && line.contains(cause)));
        long refusedAt = scene.scene().ticks();
        assertThat(refusedAt).isGreaterThanOrEqualTo(ticks);
        engine.stepUntil(() -> scene.scene().ticks() > refusedAt + 1);
        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
    }

    void awaitNoError() {
        engine.stepUntil(() -> !seesError());
    }

    static List<String> starts(TestScene scene) {
        return scene.log().stream().filter(line -> line.startsWith("started")).toList();
    }

    @Override
    public void close() {
        engine.close();
    }
}
