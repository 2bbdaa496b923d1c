package dev.plinth.kernel.extension;

import java.util.Arrays;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Words for exceptions that bundles throw. */
public final class Faults {
    private Faults() {}

    /** What a stage really failed with. */
    public static Throwable unwrap(Throwable failure) {
        boolean wrapper =
                failure instanceof CompletionException || failure instanceof ExecutionException;
        return wrapper && failure.getCause() != null ? failure.getCause() : failure;
    }

    /** One line: the exception, and the first place outside the JDK that it passed. */
    public static String describe(Throwable fault) {
        return Arrays.stream(fault.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                .findFirst()
                .map(
                        frame ->
                                fault
                                        + " ("
                                        + frame.getFileName()
                                        + ":"
                                        + frame.getLineNumber()
                                        + ")")
                .orElseGet(fault::toString);
    }
}
