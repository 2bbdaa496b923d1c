package dev.plinth.testkit;

import dev.plinth.api.engine.SceneLog.Kind;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;

/** A scene in a {@link TestEngine}, with what it has said so far. */
public final class TestScene {
    private static final int LINES_SHOWN = 50;

    private final Scene scene;
    private final SceneLogs logs;

    TestScene(Scene scene, SceneLogs logs) {
        this.scene = scene;
        this.logs = logs;
    }

    public Scene scene() {
        return scene;
    }

    public SceneState state() {
        return scene.state();
    }

    /** What the script wrote to its console. */
    public List<String> log() {
        return log(Kind.CONSOLE_LOG, Kind.CONSOLE_WARNING, Kind.CONSOLE_ERROR);
    }

    /** What the engine said about the scene. */
    public List<String> engineLog() {
        return log(Kind.ENGINE_NOTICE, Kind.ENGINE_WARNING, Kind.ENGINE_ERROR);
    }

    /** The lines of these kinds. */
    public List<String> log(Kind first, Kind... rest) {
        return logs.of(scene, EnumSet.of(first, rest));
    }

    /** The scene's state and the end of its log. */
    @Override
    public String toString() {
        List<String> lines = logs.of(scene, EnumSet.allOf(Kind.class));
        return lines.stream()
                .skip(Math.max(0, lines.size() - LINES_SHOWN))
                .collect(
                        Collectors.joining(
                                "\n  ",
                                scene.definition().name() + " is " + state().label() + "\n  ",
                                ""));
    }
}
