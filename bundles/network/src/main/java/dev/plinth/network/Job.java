package dev.plinth.network;

import io.netty.channel.Channel;
import java.io.IOException;
import java.math.BigDecimal;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;

/**
 * A request or a handshake in progress. Its steps block a virtual thread. Whatever fails it (a
 * timeout, a cancellation, the scene's end) closes its connection, which wakes that thread.
 */
final class Job<T> {
    private final CompletableFuture<T> result = new CompletableFuture<>();

    /** The blocking steps. */
    interface Work<T> {
        T run(Job<T> job) throws IOException;
    }

    CompletableFuture<T> result() {
        return result;
    }

    /** Starts the work, and runs {@code finished} when it has stopped, just before its result. */
    void start(Duration timeout, Work<T> work, Runnable finished) {
        var stopped = new CompletableFuture<Void>();
        after(timeout, stopped, () -> fail("timed out after " + seconds(timeout)));
        Thread.startVirtualThread(
                () -> {
                    try {
                        T value;
                        try {
                            value = work.run(this);
                        } finally {
                            stopped.complete(null);
                            finished.run();
                        }
                        result.complete(value);
                    } catch (IOException | RuntimeException | Error e) {
                        result.completeExceptionally(forUser(e));
                    }
                });
    }

    /** Runs an action after a time, unless the work has ended by then. */
    static void after(Duration time, CompletableFuture<?> work, Runnable action) {
        var alarm =
                new CompletableFuture<Boolean>()
                        .completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);
        var _ = work.whenComplete((_, _) -> alarm.complete(false));
        var _ =
                alarm.thenAccept(
                        rang -> {
                            if (rang) {
                                action.run();
                            }
                        });
    }

    static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    void fail(String reason) {
        result.completeExceptionally(new IOException(reason));
    }

    void checkWanted() throws IOException {
        if (result.isDone()) {
            throw new IOException("cancelled");
        }
    }

    void closeOnFailure(Channel channel) {
        var _ =
                result.whenComplete(
                        (_, failure) -> {
                            if (failure != null && channel.isOpen()) {
                                var _ = channel.close();
                            }
                        });
    }

    /** Waits for a step that the network thread completes. */
    static <S> S await(CompletableFuture<S> step) throws IOException {
        try {
            return step.join();
        } catch (CompletionException e) {
            throw forUser(e);
        }
    }

    /** A failure in words for the user, without the layers that wrapped it. */
    static String describe(Throwable failure) {
        String context = "";
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            root = cause;
            if (cause instanceof SSLException) {
                context = "TLS failed: ";
            } else if (cause instanceof CertificateException) {
                context = "the server's certificate is not trusted: ";
            }
        }
        return context + Objects.requireNonNullElse(root.getMessage(), "the connection was closed");
    }

    static IOException forUser(Throwable failure) {
        return failure instanceof IOException worded
                ? worded
                : new IOException(describe(failure), failure);
    }
}
