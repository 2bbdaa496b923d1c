package dev.plinth.api.engine;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: a word after {@code plinth}. */
@ConsumerType
public interface Command {
    int SUCCESS = 0;

    /** A scene or a test failed. */
    int FAILURE = 1;

    /** Bad usage or unreadable input. */
    int USAGE = 2;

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
}
