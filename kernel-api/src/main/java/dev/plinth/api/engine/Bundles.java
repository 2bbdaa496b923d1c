package dev.plinth.api.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ProviderType;

/** The installed bundles, and the folders that drop-in ones come from. Thread-safe. */
@ProviderType
public interface Bundles {
    /** The setting that lists the symbolic names of bundles that must not run. */
    String DISABLED = "bundles.disabled";

    /** Installs a folder's jars, returns when they run or have been refused, and keeps watching. */
    void watch(Path folder) throws IOException;

    /**
     * Takes up changes in the watched folders now. Completes when they have been switched to or
     * refused, which in an open session takes a frame; under a fixed step the next frame waits.
     */
    CompletionStage<Void> rescan();

    /**
     * Stops the shipped bundles that {@link #DISABLED} names; drop-in ones are never started. Call
     * it before a session opens.
     *
     * @throws SettingsException if others cannot do without one of them
     */
    void stopDisabled();

    /**
     * A warning for each setting, configuration or disabled bundle whose name is unknown, but close
     * to a known one. A bundle lists the keys that it reads in its header {@code Plinth-Settings}.
     */
    List<String> misspeltSettings();

    /** A warning for each other unknown name. A key that has been read by now counts as known. */
    List<String> unusedSettings();

    /** Every bundle and every refused jar, by symbolic name. */
    List<Info> list();

    /**
     * One bundle or jar.
     *
     * @param state {@code active}; {@code waiting} for a package, service or configuration; {@code
     *     disabled}; {@code failed}; or {@code refused} for a jar that was not let in
     * @param provides such as {@code system:UserIdentity} and {@code component:1090}
     * @param problem why it is not active, or which claims it has lost to others; otherwise empty
     */
    record Info(
            String symbolicName,
            String version,
            String state,
            String file,
            List<String> provides,
            String problem) {}
}
