package dev.plinth.kernel.script;

import dev.plinth.api.script.ScriptException;
import dev.plinth.kernel.frame.FrameQueue;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of one script thread. It holds a fixed step's clock from the moment it has a job until
 * the thread finds nothing more to do. Its writers bound it: pulses coalesce, and calls are
 * counted.
 */
final class Mailbox {
    private final FrameQueue queue;
    private final ArrayDeque<Job> jobs = new ArrayDeque<>();
    private final ArrayDeque<Reservation> reservations = new ArrayDeque<>();
    private boolean busy;
    private boolean closed;

    /** Runs on the script thread. */
    @FunctionalInterface
    interface Job {
        void run() throws ScriptException;
    }

    Mailbox(FrameQueue queue) {
        this.queue = queue;
    }

    synchronized void put(Job job) {
        if (!closed) {
            jobs.add(job);
            setBusy(true);
            notifyAll();
        }
    }

    /**
     * Keeps a place for a job that will come, and holds the clock until then. Such jobs run in the
     * order of their places and only when there is no other, so that I/O's timing decides nothing.
     */
    synchronized Consumer<Job> reserve() {
        var reservation = new Reservation();
        if (!closed) {
            reservations.add(reservation);
            setBusy(true);
        }
        return job -> {
            synchronized (this) {
                reservation.job = job;
                notifyAll();
            }
        };
    }

    /** Waits for the next job; null once the mailbox is closed. */
    synchronized @Nullable Job take() throws InterruptedException {
        while (!closed) {
            if (!jobs.isEmpty()) {
                return jobs.remove();
            }
            if (!reservations.isEmpty() && reservations.element().job != null) {
                return reservations.remove().job;
            }
            setBusy(!reservations.isEmpty());
            wait();
        }
        return null;
    }

    synchronized void close() {
        closed = true;
        jobs.clear();
        reservations.clear();
        setBusy(false);
        notifyAll();
    }

    private void setBusy(boolean now) {
        if (now && !busy) {
            queue.hold();
        } else if (busy && !now) {
            queue.release();
        }
        busy = now;
    }

    private static final class Reservation {
        @Nullable Job job;
    }
}
