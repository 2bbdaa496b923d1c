package dev.plinth.api.render;

/** Nothing can be drawn. The message is for the user: it names the cause and, if any, the cure. */
public sealed class RenderException extends Exception permits NoDisplayException {
    private static final long serialVersionUID = 1L;

    /** Takes the message for the user. */
    public RenderException(String message) {
        super(message);
    }
}
