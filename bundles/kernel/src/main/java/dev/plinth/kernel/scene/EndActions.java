package dev.plinth.kernel.scene;

import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.frame.FrameQueue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What bundles asked to have run when a script ends. Thread-safe. */
final class EndActions {
    private static final Logger LOG = LoggerFactory.getLogger(EndActions.class);

    private final FrameQueue queue;
    private final Map<Object, Runnable> actions = new LinkedHashMap<>();
    private boolean ended;

    EndActions(FrameQueue queue) {
        this.queue = queue;
    }

    synchronized Runnable add(Runnable action) {
        var key = new Object();
        actions.put(key, action);
        if (ended) {
            queue.execute(this::run);
        }
        return () -> cancel(key);
    }

    private synchronized void cancel(Object key) {
        actions.remove(key);
    }

    /** Frame thread only. */
    void run() {
        List<Runnable> due;
        synchronized (this) {
            ended = true;
            due = List.copyOf(actions.values());
            actions.clear();
        }
        for (Runnable action : due) {
            try {
                action.run();
            } catch (Throwable fault) {
                LOG.error("A bundle failed to clean up after a scene: {}", Faults.describe(fault));
            }
        }
    }
}
