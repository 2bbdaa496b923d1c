package dev.plinth.inspector;

import dev.plinth.api.engine.Failures;
import dev.plinth.api.inspect.Instruments;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way from a request's thread to the session that is being inspected. Thread-safe. */
final class Watched {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private volatile @Nullable Instruments instruments;

    void set(@Nullable Instruments instruments) {
        this.instruments = instruments;
    }

    /** Asks on the frame thread, and waits for the answer. */
    <T> T ask(Function<Instruments, T> question) {
        return await(session -> CompletableFuture.completedStage(question.apply(session)));
    }

    /** Starts work on the frame thread, and waits for its end. */
    <T> T await(Function<Instruments, CompletionStage<T>> work) {
        Instruments session = instruments;
        if (session == null) {
            throw new Refusal(503, "no scenes are running yet");
        }
        try {
            return session.space()
                    .post(() -> work.apply(session))
                    .thenCompose(stage -> stage)
                    .toCompletableFuture()
                    .get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            Throwable cause = Failures.unwrap(e);
            throw cause instanceof Refusal refusal
                    ? refusal
                    : new Refusal(503, String.valueOf(cause.getMessage()));
        } catch (TimeoutException _) {
            throw new Refusal(
                    503, "the engine did not answer within " + PATIENCE.toSeconds() + " s");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Refusal(503, "the inspector is stopping");
        }
    }
}
