package dev.plinth.api.module;

/** A module's deliberate refusal. The script's promise rejects with the message. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes the message that the script sees, which must give away nothing private. */
    public Rejection(String message) {
        super(message, null, false, false);
    }
}
