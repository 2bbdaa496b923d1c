package dev.plinth.api.script;

/**
 * A script did not parse, or its context can run no more. The message is for the scene's author.
 */
public final class ScriptException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Starts the message with {@code name:line:column:} where the place is known. */
    public ScriptException(String message) {
        super(message);
    }
}
