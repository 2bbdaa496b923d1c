package dev.plinth.kernel.script;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.extension.Origin;
import java.util.function.Supplier;

/**
 * What a running script means for its scene. Called on the script thread, except {@link #failed}.
 */
public interface ScriptListener {
    /** Whom modules are called for. */
    Scene scene();

    /** Whether another tick may begin. */
    boolean mayTick();

    /** {@code onStart} has finished, with or without an error. */
    void started();

    void ticked(long scriptNanos, long hostNanos);

    /** The script has run as far as it can for now. */
    void paused(boolean inTick);

    /** The script goes on, but has not started as a sound one does. */
    void stumbled(String reason);

    /** The text is made only if the line is not throttled. */
    void log(SceneLog.Kind kind, Supplier<String> text);

    /** The script threw, and may go on. */
    void scriptError(String message);

    void moduleFault(Origin origin, String method, Throwable fault);

    /** The script can run no more. Any thread. */
    void failed(String reason);
}
