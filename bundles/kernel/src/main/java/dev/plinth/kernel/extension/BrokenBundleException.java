package dev.plinth.kernel.extension;

/** A bundle cannot be used. The message gives the cause, for the log. */
public final class BrokenBundleException extends Exception {
    private static final long serialVersionUID = 1L;

    public BrokenBundleException(String message) {
        super(message);
    }
}
