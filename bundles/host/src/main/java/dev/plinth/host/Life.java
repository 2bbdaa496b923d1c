package dev.plinth.host;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Where a host stands between its start and its end. Thread-safe. */
final class Life {
    private static final long TURN_MILLIS = 50;

    private final CountDownLatch stop = new CountDownLatch(1);
    private volatile boolean started;
    private volatile @Nullable Instant drainStart;

    void started() {
        started = true;
    }

    boolean ready() {
        return started && !draining();
    }

    String state() {
        return draining() ? "draining" : started ? "ready" : "starting";
    }

    synchronized void drain() {
        if (drainStart == null) {
            drainStart = Instant.now();
        }
    }

    boolean draining() {
        return drainStart != null;
    }

    boolean hasDrainedFor(Duration time) {
        Instant start = drainStart;
        return start != null && start.plus(time).isBefore(Instant.now());
    }

    void stop() {
        drain();
        stop.countDown();
    }

    /** Waits a little, and returns whether the host goes on. */
    boolean nextTurn() {
        try {
            return !stop.await(TURN_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            return false;
        }
    }
}
