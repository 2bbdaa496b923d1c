package dev.plinth.realm;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Runs blocking work off the caller's thread. */
final class Background {
    static final Executor THREADS = Thread::startVirtualThread;

    private Background() {}

    static <T> CompletableFuture<T> run(Callable<T> work) {
        var result = new CompletableFuture<T>();
        THREADS.execute(
                () -> {
                    try {
                        result.complete(work.call());
                    } catch (Throwable failure) {
                        result.completeExceptionally(failure);
                    }
                });
        return result;
    }
}
