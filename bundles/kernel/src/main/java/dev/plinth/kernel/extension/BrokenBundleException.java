package dev.plinth.kernel.extension;

/** A bundle cannot be used. The message gives the cause, for the log. */
public final class BrokenBundleException extends Exception {
    private static final long serialVersionUID = 1L;

    /** What the cause means for the bundle. */
    public enum Kind {
        /** It is at fault. */
        FAULTY,
        /** It lacks something that another bundle or a setting may bring. */
        WAITING,
        /** Its code did not return, so it is not worth another try. */
        HUNG,
        /** The settings keep it out. */
        DISABLED
    }

    private final Kind kind;

    public BrokenBundleException(String message) {
        this(Kind.FAULTY, message);
    }

    public BrokenBundleException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
