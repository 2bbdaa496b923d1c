package dev.plinth.api.engine;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: flags that every command accepts. They take effect after the bundle has started,
 * so read their settings at each use, not in a constructor. Each method names its threads.
 */
@ConsumerType
public interface LaunchOptions {
    /** The flags. Of two with one name, that of the higher-ranked service counts. Any thread. */
    List<LaunchOption> options();

    /**
     * Called on the main thread once the flags have taken effect, before the command runs.
     *
     * @param command such as {@code run}
     * @throws SettingsException to refuse a value: the process prints the message and exits with 2
     */
    default void check(String command) {}
}
