package dev.plinth.api.scene;

import java.util.List;

/**
 * A target cannot be loaded, or not all of it. The message is for the user: it names the file and
 * the cause.
 */
public final class SceneLoadException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient List<String> problems;
    private final transient List<SceneDefinition> readable;

    /** For a target with one problem, and nothing that can run. */
    public SceneLoadException(String message) {
        this(List.of(message), List.of());
    }

    /** The same, with the cause. */
    public SceneLoadException(String message, Throwable cause) {
        this(message);
        initCause(cause);
    }

    /** For a target of several scenes, some of which may be sound. */
    public SceneLoadException(List<String> problems, List<SceneDefinition> readable) {
        super(String.join("\n", problems));
        this.problems = List.copyOf(problems);
        this.readable = List.copyOf(readable);
    }

    /** One message for each thing that could not be read. */
    public List<String> problems() {
        return problems;
    }

    /** The target's other scenes, which can run all the same. */
    public List<SceneDefinition> readable() {
        return readable;
    }
}
