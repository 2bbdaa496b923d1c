package dev.plinth.api.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ProviderType;

/** The installed bundles, and the folders that drop-in ones come from. Thread-safe. */
@ProviderType
public interface Bundles {
    /** Installs a folder's jars, returns when they run or have been refused, and keeps watching. */
    void watch(Path folder) throws IOException;

    /**
     * Takes up changes in the watched folders now. Completes when they have been switched to or
     * refused, which in an open session takes a frame; under a fixed step the next frame waits.
     */
    CompletionStage<Void> rescan();

    /** Every bundle and every refused jar, by symbolic name. */
    List<Info> list();

    /**
     * One bundle or jar.
     *
     * @param state {@code active}, or {@code refused} for a jar that does not run
     * @param provides such as {@code system:UserIdentity} and {@code component:1090}
     * @param problem why it was refused; otherwise empty
     */
    record Info(
            String symbolicName,
            String version,
            String state,
            String file,
            List<String> provides,
            String problem) {}
}
