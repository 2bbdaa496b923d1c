package dev.plinth.kernel.extension;

import java.util.Arrays;

/** Words for exceptions that bundles throw. */
public final class Faults {
    private Faults() {}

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
