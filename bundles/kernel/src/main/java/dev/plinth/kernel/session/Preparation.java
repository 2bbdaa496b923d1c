package dev.plinth.kernel.session;

import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.script.ScriptLimits;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.settings.Limits;
import java.lang.ref.WeakReference;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A script engine is slow to start, and may as well while the display and the scenes open. */
final class Preparation {
    private static final Logger LOG = LoggerFactory.getLogger(Preparation.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Weak, since a finished thread keeps its task, and so an engine that has been swapped out. */
    private final WeakReference<Thread> thread;

    Preparation(Extension<ScriptEngine> engine, Limits limits) {
        engine.usage().enter();
        thread =
                new WeakReference<>(
                        Thread.ofPlatform()
                                .name("script engine")
                                .daemon()
                                .start(() -> prepare(engine, limits)));
    }

    private static void prepare(Extension<ScriptEngine> engine, Limits limits) {
        try {
            engine.service().prepare(new ScriptLimits(limits.heap().bytes()));
        } catch (Throwable e) {
            // The first scene meets the same fault, and reports it.
            LOG.debug("The script engine could not prepare", e);
        } finally {
            engine.usage().leave();
        }
    }

    /** The engine may be unpacking a library, which an exit would leave half written. */
    void await() {
        Thread preparing = thread.get();
        try {
            if (preparing != null && !preparing.join(PATIENCE)) {
                LOG.debug("The script engine is still preparing");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
