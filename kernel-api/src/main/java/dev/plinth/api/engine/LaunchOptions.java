package dev.plinth.api.engine;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: flags that every command accepts. They take effect after the bundle has started,
 * so read their settings at each use, not in a constructor.
 */
@ConsumerType
public interface LaunchOptions {
    /** The flags. Of two with one name, that of the higher-ranked service counts. Any thread. */
    List<LaunchOption> options();
}
