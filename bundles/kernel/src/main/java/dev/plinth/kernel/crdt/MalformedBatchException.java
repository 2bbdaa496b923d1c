package dev.plinth.kernel.crdt;

/** A batch stops making sense. The messages before that point are sound. */
public final class MalformedBatchException extends Exception {
    private static final long serialVersionUID = 1L;

    MalformedBatchException(String message) {
        super(message);
    }
}
