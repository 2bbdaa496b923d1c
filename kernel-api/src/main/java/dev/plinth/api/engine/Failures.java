package dev.plinth.api.engine;

import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Reads the failures of stages and futures. Any thread. */
public final class Failures {
    private Failures() {}

    /**
     * What the work itself failed with. A stage wraps that in a {@link CompletionException} only if
     * it passed through another, and a future wraps it in an {@link ExecutionException}.
     */
    public static Throwable unwrap(Throwable failure) {
        boolean wrapper =
                failure instanceof CompletionException || failure instanceof ExecutionException;
        Throwable cause = failure.getCause();
        return wrapper && cause != null ? unwrap(cause) : failure;
    }
}
