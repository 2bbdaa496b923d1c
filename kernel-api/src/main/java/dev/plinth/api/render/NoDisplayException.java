package dev.plinth.api.render;

/** This machine can show no window, though it may still draw offscreen. */
public final class NoDisplayException extends RenderException {
    private static final long serialVersionUID = 1L;

    /** Takes the message for the user. */
    public NoDisplayException(String message) {
        super(message);
    }
}
