package dev.plinth.hotreload;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that looks after scenes for as long as any of them is loaded. */
abstract class Watcher {
    private static final Logger LOG = LoggerFactory.getLogger(Watcher.class);

    private final List<WatchedScene> scenes = new ArrayList<>();
    private final Thread thread =
            Thread.ofPlatform().name("hot reload").daemon().unstarted(this::run);
    private boolean ended;

    /** Waits a short while for a change, and acts on it. */
    abstract void turn(List<WatchedScene> watched) throws InterruptedException;

    /** Lets go of what {@link #turn} has opened. */
    void finish() {}

    /** Returns false if the thread has ended for want of scenes. */
    final synchronized boolean add(WatchedScene scene) {
        return !ended && scenes.add(scene);
    }

    final void start() {
        thread.start();
    }

    final void stop() {
        thread.interrupt();
    }

    private synchronized List<WatchedScene> remaining() {
        scenes.removeIf(WatchedScene::gone);
        ended = scenes.isEmpty();
        return List.copyOf(scenes);
    }

    private void run() {
        try {
            for (var watched = remaining(); !watched.isEmpty(); watched = remaining()) {
                try {
                    turn(watched);
                } catch (RuntimeException e) {
                    // A bundle that is being swapped may throw, and must not end hot reload.
                    LOG.warn("Hot reload failed, and goes on: {}", e.toString());
                    Thread.sleep(Duration.ofSeconds(5));
                }
            }
        } catch (InterruptedException _) {
            // The bundle is stopping.
        } finally {
            finish();
        }
    }
}
