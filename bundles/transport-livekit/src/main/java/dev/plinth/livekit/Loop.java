package dev.plinth.livekit;

import dev.plinth.api.engine.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One link's thread, on which its state lives. It is a platform thread, since calls into WebRTC
 * block in native code. Thread-safe; what is handed in after the end is dropped.
 */
final class Loop {
    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);

    private final ScheduledThreadPoolExecutor executor;
    private final Consumer<String> failed;
    private volatile boolean ended;

    interface Task {
        void run() throws IOException;
    }

    interface Step<T> {
        void take(T value) throws IOException;
    }

    /** The consumer hears, on the loop, why a task failed. */
    Loop(String name, Consumer<String> failed) {
        this.failed = failed;
        executor =
                new ScheduledThreadPoolExecutor(
                        1,
                        Thread.ofPlatform().daemon().name("plinth-" + name).factory(),
                        new ThreadPoolExecutor.DiscardPolicy());
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    void run(Task task) {
        executor.execute(() -> attempt(task));
    }

    void after(Duration delay, Task task) {
        var _ = executor.schedule(() -> attempt(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    void every(Duration period, Task task) {
        long nanos = period.toNanos();
        var _ =
                executor.scheduleWithFixedDelay(
                        () -> attempt(task), nanos, nanos, TimeUnit.NANOSECONDS);
    }

    /** Goes on with a result when it has come. Its failure is the loop's. */
    <T> void when(CompletionStage<T> result, Step<T> next) {
        when(
                result,
                next,
                reason -> {
                    throw new IOException(reason);
                });
    }

    <T> void when(CompletionStage<T> result, Step<T> next, Step<String> otherwise) {
        var _ =
                result.whenComplete(
                        (value, failure) ->
                                run(
                                        () -> {
                                            if (failure == null) {
                                                next.take(value);
                                            } else {
                                                otherwise.take(reasonOf(failure));
                                            }
                                        }));
    }

    /** Runs no more tasks. Call it on the loop. Returns false if it had ended already. */
    boolean end() {
        boolean first = !ended;
        ended = true;
        executor.shutdown();
        return first;
    }

    boolean ended() {
        return executor.isTerminated();
    }

    void awaitEnd(Duration limit) throws InterruptedException {
        var _ = executor.awaitTermination(limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    private void attempt(Task task) {
        if (ended) {
            return;
        }
        try {
            task.run();
        } catch (IOException e) {
            failed.accept(String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            // webrtc-java reports what it cannot do as a plain Error.
            LOG.debug("A link failed", e);
            failed.accept("the transport failed with " + e);
        }
    }

    private static String reasonOf(Throwable failure) {
        return String.valueOf(Failures.unwrap(failure).getMessage());
    }
}
