package dev.plinth.kernel.extension;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the work in progress in a service, so that its bundle outlasts that work. Thread-safe. */
public final class Usage {
    private final AtomicInteger users = new AtomicInteger();

    public void enter() {
        users.incrementAndGet();
    }

    public void leave() {
        users.decrementAndGet();
    }

    public boolean idle() {
        return users.get() == 0;
    }
}
