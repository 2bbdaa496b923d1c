package dev.plinth.api.net;

import java.io.IOException;

/** A request that a rule or a limit forbids, so that asking again cannot help. */
public final class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    /** The message is for the user. */
    public RefusedException(String message) {
        super(message);
    }
}
