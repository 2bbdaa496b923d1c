package dev.plinth.api.engine;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The user's settings. A key such as {@code script.engine} is looked up among the overrides, then
 * in the environment as {@code PLINTH_SCRIPT_ENGINE}, then in {@code settings.json}. Thread-safe.
 *
 * <p>Readers throw a {@link SettingsException} for a value or a file that they cannot read.
 */
@ProviderType
public interface Settings {
    /** The key that {@code --offline} sets: refuse every connection that is not to loopback. */
    String OFFLINE = "network.offline";

    /** The key that {@code --script-engine} sets. */
    String SCRIPT_ENGINE = "script.engine";

    /** A key's value, or empty if it is set nowhere. */
    Optional<String> text(String key);

    /** A value that is true or false. */
    boolean flag(String key, boolean fallback);

    /** A finite number above zero. */
    double positive(String key, double fallback);

    /** Gives a key a value for this process only. */
    void override(String key, String value);

    /** A copy of the overrides, by key in lower case: what another process would not see. */
    default Map<String, String> overrides() {
        return Map.of();
    }

    /**
     * Overrides a key, and saves the value in {@code settings.json} for later runs.
     *
     * @throws SettingsException if the file cannot be read or written; the override still holds
     */
    void store(String key, String value);

    /** The folder for what the user would miss, such as identities. It may not exist yet. */
    Path dataFolder();

    /** The folder for what can be made again. It may not exist yet. */
    Path cacheFolder();
}
