package dev.plinth.kernel.scene;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.settings.Limit;
import java.util.function.Supplier;

/** One scene's way to the log, which it cannot flood. Thread-safe. */
final class SceneLogger {
    private static final int MAX_LINE = 8192;
    private static final int BURST_SECONDS = 10;

    private final Scene scene;
    private final SceneLog log;
    private final EngineClock clock;
    private final Limit rate;
    private double allowance;
    private double refilledAt;
    private double warnedAt = Double.NEGATIVE_INFINITY;

    SceneLogger(Scene scene, SceneSurroundings surroundings) {
        this.scene = scene;
        log = surroundings.log();
        clock = surroundings.clock();
        rate = surroundings.limits().logLines();
        allowance = rate.amount() * BURST_SECONDS;
    }

    /** For lines whose number the scene decides. */
    void throttled(SceneLog.Kind kind, Supplier<String> text) {
        if (admit()) {
            always(kind, text.get());
        }
    }

    void always(SceneLog.Kind kind, String text) {
        log.write(scene, kind, text.length() <= MAX_LINE ? text : cut(text));
    }

    private static String cut(String text) {
        int end = Character.isHighSurrogate(text.charAt(MAX_LINE - 1)) ? MAX_LINE - 1 : MAX_LINE;
        return text.substring(0, end) + "… (cut at the limit of " + MAX_LINE + " characters)";
    }

    private synchronized boolean admit() {
        double now = clock.seconds();
        allowance =
                Math.min(
                        allowance + (now - refilledAt) * rate.amount(),
                        rate.amount() * BURST_SECONDS);
        refilledAt = now;
        if (allowance >= 1) {
            allowance--;
            return true;
        }
        if (now - warnedAt >= BURST_SECONDS) {
            warnedAt = now;
            always(SceneLog.Kind.ENGINE_WARNING, "Dropping log lines past the limit of " + rate);
        }
        return false;
    }
}
