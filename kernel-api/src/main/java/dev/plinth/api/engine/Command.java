package dev.plinth.api.engine;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: a word after {@code plinth}. Called on the main thread. */
@ConsumerType
public interface Command {
    /** All went well. */
    int SUCCESS = 0;

    /** A scene or a test failed. */
    int FAILURE = 1;

    /** Bad usage or unreadable input. */
    int USAGE = 2;

    /** One word, or two such as {@code module list}, of which the first names a group. */
    String name();

    /** One line for {@code plinth --help}. */
    String summary();

    /**
     * Runs on the process's main thread, and returns the exit status.
     *
     * @param arguments what follows the name, less the options that every command shares, which
     *     have taken effect
     */
    int run(List<String> arguments);

    /**
     * Asks {@link #run} to return, because of SIGINT or SIGTERM; the process halts 5 s later.
     * Called on another thread, perhaps just before the run begins, and must not block.
     */
    default void interrupt() {}

    /** The flags and fixed words that may follow the name, for shell completion. Main thread. */
    default List<Argument> arguments() {
        return List.of();
    }

    /**
     * A flag, or a fixed word.
     *
     * @param name such as {@code --port}
     * @param valueLabel empty if no value follows. The shell completes {@code FILE}, {@code DIR}
     *     and choices such as {@code low|high}
     * @param summary one line, which the shell may show
     */
    record Argument(String name, String valueLabel, String summary) {}
}
