package dev.plinth.network;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/** One request's part of the memory that its client may hold. Thread-safe. */
final class Share implements AutoCloseable {
    private final AtomicLong held;
    private final long limit;
    private long taken;
    private boolean closed;

    Share(AtomicLong held, long limit) {
        this.held = held;
        this.limit = limit;
    }

    synchronized void take(int bytes) throws IOException {
        if (closed) {
            return;
        }
        if (held.addAndGet(bytes) > limit) {
            held.addAndGet(-bytes);
            throw new IOException(
                    "the scene's unfinished requests hold more than the limit of "
                            + Limits.size(limit));
        }
        taken += bytes;
    }

    @Override
    public synchronized void close() {
        closed = true;
        held.addAndGet(-taken);
        taken = 0;
    }
}
