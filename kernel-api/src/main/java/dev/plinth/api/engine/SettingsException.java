package dev.plinth.api.engine;

/** A setting is unusable. The message is for the user: it names the setting and what it takes. */
public final class SettingsException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes the message for the user. */
    public SettingsException(String message) {
        super(message);
    }
}
