package dev.plinth.server;

import java.util.concurrent.atomic.AtomicLong;

/** A count since it was last taken. Thread-safe. */
final class Tally {
    private final AtomicLong count = new AtomicLong();

    void add(long amount) {
        count.addAndGet(amount);
    }

    long take() {
        return count.getAndSet(0);
    }
}
