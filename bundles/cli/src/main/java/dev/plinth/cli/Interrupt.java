package dev.plinth.cli;

import dev.plinth.api.engine.Session;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns SIGINT and SIGTERM into an orderly end of the session, even of one that is yet to open. */
final class Interrupt implements Runnable {
    private final CountDownLatch signal = new CountDownLatch(1);
    private @Nullable Session session;

    @Override
    public synchronized void run() {
        signal.countDown();
        if (session != null) {
            session.stop();
        }
    }

    boolean requested() {
        return signal.getCount() == 0;
    }

    /** For a command without a session: returns at a signal, or when the time is up. */
    void await(Optional<Duration> limit) {
        try {
            var _ =
                    signal.await(
                            limit.map(Duration::toMillis).orElse(Long.MAX_VALUE),
                            TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void watch(@Nullable Session current) {
        session = current;
        if (requested()) {
            run();
        }
    }
}
