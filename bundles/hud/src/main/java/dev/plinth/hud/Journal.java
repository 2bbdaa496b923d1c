package dev.plinth.hud;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicBoolean;

/** The last lines of every scene's log. The space keeps them, as plain values. Thread-safe. */
final class Journal {
    private static final int MAX_LINES = 500;
    private static final int MAX_LENGTH = 2000;
    private static final StateKey<Deque<Map.Entry<SceneLog.Kind, String>>> LINES =
            new StateKey<>("dev.plinth.hud.log", () -> new LinkedBlockingDeque<>(MAX_LINES));
    private static final StateKey<AtomicBoolean> UNREAD =
            new StateKey<>("dev.plinth.hud.unread", AtomicBoolean::new);

    private final Deque<Map.Entry<SceneLog.Kind, String>> lines;
    private final AtomicBoolean unreadErrors;

    private Journal(Space space) {
        lines = space.kept(LINES);
        unreadErrors = space.kept(UNREAD);
    }

    static Journal of(Space space) {
        return new Journal(space);
    }

    static boolean isError(SceneLog.Kind kind) {
        return kind == SceneLog.Kind.CONSOLE_ERROR || kind == SceneLog.Kind.ENGINE_ERROR;
    }

    void add(Scene scene, SceneLog.Kind kind, String text) {
        String line =
                "["
                        + scene.definition().name()
                        + "] "
                        + text.substring(0, Math.min(text.length(), MAX_LENGTH));
        while (!lines.offer(Map.entry(kind, line))) {
            lines.poll();
        }
        if (isError(kind)) {
            unreadErrors.set(true);
        }
    }

    boolean hasUnreadErrors() {
        return unreadErrors.get();
    }

    /** The oldest first. */
    List<Map.Entry<SceneLog.Kind, String>> read() {
        unreadErrors.set(false);
        return List.copyOf(lines);
    }

    void clear() {
        lines.clear();
    }
}
