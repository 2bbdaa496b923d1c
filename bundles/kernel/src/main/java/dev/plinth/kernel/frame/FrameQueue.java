package dev.plinth.kernel.frame;

import dev.plinth.api.module.Rejection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work for the frame thread, and a count of the work elsewhere that a fixed step waits for.
 * Ordinary tasks also run while a step waits for its scripts. Swaps run only between frames, so
 * that a whole frame sees one set of bundles. Thread-safe; the methods that run tasks are the frame
 * thread's.
 */
public final class FrameQueue {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final ArrayDeque<Runnable> tasks = new ArrayDeque<>();
    private final ArrayDeque<Runnable> swaps = new ArrayDeque<>();
    private final AtomicInteger holds = new AtomicInteger();
    private final AtomicInteger swapHolds = new AtomicInteger();
    private volatile @Nullable Thread frameThread;

    /** In real time nobody waits for the holds, so their release need not wake the frame thread. */
    private final AtomicInteger settling = new AtomicInteger();

    private boolean hurried;

    /** Where in the loop the frame thread is. */
    public enum Moment {
        BETWEEN_FRAMES,
        WITHIN_FRAME
    }

    /** Makes the calling thread the frame thread. */
    public void open() {
        locked(
                () -> {
                    if (frameThread != null) {
                        throw new IllegalStateException("a session is already open");
                    }
                    frameThread = Thread.currentThread();
                });
    }

    /** Runs what is left, and refuses further tasks. */
    public void close() {
        locked(() -> frameThread = null);
        runPending(Moment.BETWEEN_FRAMES);
    }

    /** Runs a task on the frame thread. With no session it fails with a {@link Rejection}. */
    public <T> CompletableFuture<T> post(Supplier<T> task) {
        var result = new CompletableFuture<T>();
        if (!offer(tasks, () -> complete(result, task))) {
            result.completeExceptionally(new Rejection("the engine has stopped"));
        }
        return result;
    }

    /**
     * As {@link #post}, for a task that reports its own failures. With no session it is dropped.
     */
    public void execute(Runnable task) {
        offer(tasks, task);
    }

    /** Runs a task between two frames, or at once if no session is open. */
    public <T> CompletableFuture<T> postSwap(Supplier<T> task) {
        var result = new CompletableFuture<T>();
        // Under the lock, so that no session opens while the task runs here.
        locked(
                () -> {
                    if (!offer(swaps, () -> complete(result, task))) {
                        complete(result, task);
                    }
                });
        return result;
    }

    private static <T> void complete(CompletableFuture<T> result, Supplier<T> task) {
        try {
            result.complete(task.get());
        } catch (Throwable failure) {
            result.completeExceptionally(failure);
        }
    }

    private boolean offer(ArrayDeque<Runnable> queue, Runnable task) {
        lock.lock();
        try {
            changed.signal();
            return frameThread != null && queue.add(task);
        } finally {
            lock.unlock();
        }
    }

    /** Stops a fixed step's clock until {@link #release}. */
    public void hold() {
        holds.incrementAndGet();
    }

    public void release() {
        if (holds.decrementAndGet() == 0 && settling.get() > 0) {
            wake();
        }
    }

    /** Keeps the next fixed step from starting until {@link #releaseSwap}. */
    public void holdForSwap() {
        swapHolds.incrementAndGet();
    }

    public void releaseSwap() {
        swapHolds.decrementAndGet();
        wake();
    }

    /** Makes a waiting frame thread test its condition again. */
    public void wake() {
        locked(changed::signal);
    }

    /** Runs tasks until none is left and nothing holds the clock, or until the session stops. */
    public void settle(Moment moment, BooleanSupplier stopped) {
        boolean between = moment == Moment.BETWEEN_FRAMES;
        settling.incrementAndGet();
        try {
            runUntil(
                    moment,
                    Long.MAX_VALUE,
                    () ->
                            stopped.getAsBoolean()
                                    || (holds.get() == 0
                                            && tasks.isEmpty()
                                            && (!between
                                                    || (swapHolds.get() == 0 && swaps.isEmpty()))));
        } finally {
            settling.decrementAndGet();
        }
    }

    /**
     * Runs the tasks that are waiting, and those that arrive within this time or until {@link
     * #hurry}.
     */
    public void runFor(long nanos, BooleanSupplier stopped) {
        runPending(Moment.BETWEEN_FRAMES);
        runUntil(Moment.BETWEEN_FRAMES, nanos, () -> hurried || stopped.getAsBoolean());
        hurried = false;
    }

    /** Has the next frame in real time begin without waiting for its turn. Frame thread only. */
    public void hurry() {
        hurried = true;
    }

    /**
     * Waits for a result. The frame thread runs tasks meanwhile, since the result may need them.
     */
    public <T> T await(CompletionStage<T> stage) throws ExecutionException {
        CompletableFuture<T> result = stage.toCompletableFuture();
        if (Thread.currentThread().equals(frameThread)) {
            var _ = result.whenComplete((_, _) -> wake());
            runUntil(Moment.BETWEEN_FRAMES, Long.MAX_VALUE, result::isDone);
        }
        try {
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ExecutionException(e);
        }
    }

    private void runUntil(Moment moment, long nanos, BooleanSupplier done) {
        long start = System.nanoTime();
        while (awaitTask(moment, nanos - (System.nanoTime() - start), done)) {
            runPending(moment);
        }
    }

    /** Returns whether there is a task to run, rather than a reason to stop waiting. */
    private boolean awaitTask(Moment moment, long nanos, BooleanSupplier done) {
        lock.lock();
        try {
            for (long left = nanos;
                    left > 0 && !done.getAsBoolean();
                    left = changed.awaitNanos(left)) {
                if (!tasks.isEmpty() || (moment == Moment.BETWEEN_FRAMES && !swaps.isEmpty())) {
                    return true;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            lock.unlock();
        }
        return false;
    }

    private void runPending(Moment moment) {
        var batch = new ArrayList<Runnable>();
        locked(
                () -> {
                    batch.addAll(tasks);
                    tasks.clear();
                    if (moment == Moment.BETWEEN_FRAMES) {
                        batch.addAll(swaps);
                        swaps.clear();
                    }
                });
        batch.forEach(Runnable::run);
    }

    private void locked(Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }
}
