package dev.plinth.kernel.scene;

import dev.plinth.api.scene.SceneStats;
import dev.plinth.kernel.frame.Durations;
import java.util.concurrent.atomic.AtomicLong;

/** What a scene's ticks have cost. Thread-safe. */
final class TickStats {
    private final Durations script = new Durations();
    private final Durations host = new Durations();
    private final AtomicLong frameNanos = new AtomicLong();
    private volatile long ticks;
    private volatile int entities;

    /** Books the frame thread's work to the tick in progress. */
    void frameWork(long nanos, int entityCount) {
        frameNanos.addAndGet(nanos);
        entities = entityCount;
    }

    /** Returns the tick's whole time. */
    synchronized long ticked(long scriptNanos, long hostNanos) {
        long engineNanos = hostNanos + frameNanos.getAndSet(0);
        script.record(scriptNanos);
        host.record(engineNanos);
        ticks = script.count();
        return scriptNanos + engineNanos;
    }

    long ticks() {
        return ticks;
    }

    SceneStats snapshot() {
        return new SceneStats(ticks, entities, script.percentiles(), host.percentiles());
    }
}
