package dev.plinth.api.scene;

/** A target cannot be loaded. The message is for the user: it names the file and the cause. */
public final class SceneLoadException extends Exception {
    private static final long serialVersionUID = 1L;

    public SceneLoadException(String message) {
        super(message);
    }

    public SceneLoadException(String message, Throwable cause) {
        super(message, cause);
    }
}
