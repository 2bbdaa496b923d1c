package dev.plinth.kernel.script;

import dev.plinth.kernel.settings.Limit;
import dev.plinth.kernel.settings.Limits;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How long a script thread has worked since the last frame, against its limit. The script thread
 * keeps it, and the watchdog reads it.
 */
final class TimeBudget {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** A thread that gets under half a processor may take this many times the limit. */
    private static final int BUSY_MACHINE_ALLOWANCE = 3;

    private final Limits limits;
    private long spentNanos;
    private long processorNanosAtReset;
    private volatile @Nullable Job running;

    private record Job(
            long threadId,
            long startNanos,
            long spentBefore,
            long processorNanosAtReset,
            boolean starting) {}

    TimeBudget(Limits limits) {
        this.limits = limits;
    }

    void reset() {
        spentNanos = 0;
        processorNanosAtReset = THREADS.getCurrentThreadCpuTime();
    }

    void beginJob(boolean starting) {
        running =
                new Job(
                        Thread.currentThread().threadId(),
                        System.nanoTime(),
                        spentNanos,
                        processorNanosAtReset,
                        starting);
    }

    void endJob() {
        Job job = running;
        running = null;
        if (job != null) {
            spentNanos += System.nanoTime() - job.startNanos();
        }
    }

    /** Says which limit the job in progress has broken, if any. Any thread. */
    Optional<String> overrun() {
        Job job = running;
        if (job == null) {
            return Optional.empty();
        }
        Limit limit = job.starting() ? limits.start() : limits.tick();
        long elapsed = job.spentBefore() + System.nanoTime() - job.startNanos();
        boolean over =
                elapsed > limit.nanos()
                        && (elapsed > BUSY_MACHINE_ALLOWANCE * limit.nanos()
                                || THREADS.getThreadCpuTime(job.threadId())
                                                - job.processorNanosAtReset()
                                        > limit.nanos() / 2);
        return over
                ? Optional.of(
                        (job.starting() ? "its start" : "a tick")
                                + " ran longer than the limit of "
                                + limit)
                : Optional.empty();
    }
}
