package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Settings;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.settings.Limit;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a bundle's own code on another thread, so that later swaps go on if it never returns. */
final class Deadline {
    interface Work {
        void run() throws BrokenBundleException;
    }

    private final Settings settings;

    Deadline(Settings settings) {
        this.settings = settings;
    }

    Limit limit() {
        return Limit.read(settings, "bundles.start-seconds", 10, "s");
    }

    /**
     * Work that overruns is interrupted and left behind.
     *
     * @param verb what the work makes the bundle do, for messages
     * @param late runs on the work's thread, if that ends after it has been left behind
     */
    void run(String verb, Work work, Runnable late) throws BrokenBundleException {
        Limit limit = limit();
        var outcome = new CompletableFuture<Void>();
        Thread thread =
                Thread.ofPlatform()
                        .name("bundle " + verb)
                        .daemon()
                        .start(
                                () -> {
                                    if (!attempt(work, outcome)) {
                                        // Clears the interrupt, which was meant for the work.
                                        var _ = Thread.interrupted();
                                        late.run();
                                    }
                                });
        try {
            outcome.get(limit.nanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException _) {
            String message = "it did not %s within %s%s".formatted(verb, limit, whereIs(thread));
            if (outcome.completeExceptionally(new BrokenBundleException(Kind.HUNG, message))) {
                thread.interrupt();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            outcome.completeExceptionally(new BrokenBundleException(Kind.HUNG, "Plinth is ending"));
        } catch (ExecutionException _) {
            // Thrown below.
        }
        if (outcome.isCompletedExceptionally()) {
            throw outcome.exceptionNow() instanceof BrokenBundleException broken
                    ? broken
                    : new BrokenBundleException(Faults.describe(outcome.exceptionNow()));
        }
    }

    /** Returns whether anyone still waited for the outcome. */
    private static boolean attempt(Work work, CompletableFuture<Void> outcome) {
        try {
            work.run();
            return outcome.complete(null);
        } catch (Throwable fault) {
            return outcome.completeExceptionally(fault);
        }
    }

    /** The innermost frame outside the JDK. */
    private static String whereIs(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> ", and is in " + frame)
                .orElse("");
    }
}
