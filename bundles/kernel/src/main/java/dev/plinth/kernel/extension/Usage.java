package dev.plinth.kernel.extension;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the work in progress in a service, so that its bundle outlasts that work. Thread-safe. */
public final class Usage {
    private final AtomicInteger users = new AtomicInteger();
    private final Set<Object> holds = ConcurrentHashMap.newKeySet();
    private final AtomicLong nanos = new AtomicLong();
    private volatile boolean timed;

    public void enter() {
        users.incrementAndGet();
    }

    public void leave() {
        users.decrementAndGet();
    }

    /** Whether to add up the time that the service takes, which is done only for a probe. */
    public void setTimed(boolean timed) {
        this.timed = timed;
    }

    /** Returns what {@link #stopTimer} needs. */
    public long startTimer() {
        return timed ? System.nanoTime() : 0;
    }

    public void stopTimer(long started) {
        if (started != 0) {
            nanos.addAndGet(System.nanoTime() - started);
        }
    }

    /** The time that has been added up since the last call. */
    public long takeNanos() {
        return nanos.getAndSet(0);
    }

    /** Returns the action that lets go, which may run more than once. */
    Runnable hold() {
        var token = new Object();
        holds.add(token);
        return () -> holds.remove(token);
    }

    public boolean held() {
        return !holds.isEmpty();
    }

    public boolean idle() {
        return users.get() == 0;
    }
}
