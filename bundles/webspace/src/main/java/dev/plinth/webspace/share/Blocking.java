package dev.plinth.webspace.share;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** Work that uses the disk, as a step of a future. */
public final class Blocking {
    /** A function that may fail as files do. */
    public interface Step<T, R> {
        R apply(T value) throws IOException;
    }

    private Blocking() {}

    public static <T, R> Function<T, R> function(Step<T, R> step) {
        return value -> {
            try {
                return step.apply(value);
            } catch (IOException e) {
                throw new CompletionException(e);
            }
        };
    }

    public static <T, R> CompletableFuture<R> start(T value, Step<T, R> step, Executor worker) {
        return CompletableFuture.completedFuture(value).thenApplyAsync(function(step), worker);
    }
}
