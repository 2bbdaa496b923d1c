package dev.plinth.webspace.show;

import dev.plinth.api.space.Space;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One world's work off the frame. It holds a fixed step's clock, and its results come in a frame.
 */
final class Chores {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    /** Each holds a whole file, so few run at once. */
    private static final int READERS = 4;

    private final Space space;
    private final ExecutorService readers = pool("world files", READERS);

    /** Apart, so that the ground and an edit never wait for a download. */
    private final ExecutorService shaper = pool("world shapes", 1);

    private final Set<Runnable> cancellations = ConcurrentHashMap.newKeySet();
    private final List<Delivery<?>> deliveries = new ArrayList<>();

    private record Delivery<T>(
            CompletableFuture<T> work, Consumer<T> done, Consumer<String> failed) {
        void deliver() {
            if (work.state() == Future.State.SUCCESS) {
                done.accept(work.resultNow());
            } else if (work.exceptionNow() instanceof IOException refusal) {
                failed.accept(String.valueOf(refusal.getMessage()));
            } else {
                LOG.debug("A world's file could not be read", work.exceptionNow());
                failed.accept("it cannot be read (" + work.exceptionNow() + ")");
            }
        }
    }

    Chores(Space space) {
        this.space = space;
    }

    <T> CompletableFuture<T> read(Callable<T> work) {
        return start(readers, work);
    }

    <T> CompletableFuture<T> shape(Callable<T> work) {
        return start(shaper, work);
    }

    /** Hands a result, or the reason for its failure, to a later {@link #deliver}. */
    <T> void then(CompletableFuture<T> work, Consumer<T> done, Consumer<String> failed) {
        deliveries.add(new Delivery<>(work, done, failed));
    }

    /** In the order of asking. */
    void deliver() {
        var ready = new ArrayList<Delivery<?>>();
        deliveries.removeIf(delivery -> delivery.work().isDone() && ready.add(delivery));
        ready.forEach(Delivery::deliver);
    }

    boolean busy() {
        return !deliveries.isEmpty();
    }

    void close() {
        readers.shutdownNow();
        shaper.shutdownNow();
        cancellations.forEach(Runnable::run);
        deliveries.clear();
    }

    private <T> CompletableFuture<T> start(ExecutorService pool, Callable<T> work) {
        var result = new CompletableFuture<T>();
        if (pool.isShutdown()) {
            result.completeExceptionally(new IOException("the world has closed"));
            return result;
        }
        Runnable cancel = () -> result.cancel(false);
        cancellations.add(cancel);
        space.holdClock(result.whenComplete((_, _) -> cancellations.remove(cancel)));
        pool.execute(
                () -> {
                    try {
                        result.complete(work.call());
                    } catch (Exception
                            | StackOverflowError
                            | OutOfMemoryError
                            | LinkageError failure) {
                        // A decoder may fail in any of these ways on a damaged file.
                        result.completeExceptionally(failure);
                    }
                });
        return result;
    }

    private static ExecutorService pool(String name, int threads) {
        var pool =
                new ThreadPoolExecutor(
                        threads,
                        threads,
                        5,
                        TimeUnit.SECONDS,
                        new LinkedBlockingQueue<>(),
                        Thread.ofPlatform().name(name).daemon().factory());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
