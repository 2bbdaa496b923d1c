package dev.plinth.api.scene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: builds a scene's source into its script. Thread-safe. */
@ConsumerType
public interface SceneBuilder {
    /** The setting that, when false, says that something else builds the scenes. */
    String SETTING = "build.auto";

    /**
     * Starts a build, without waiting for it. It ends an earlier build of the folder, whose result
     * is then cancelled. Any thread.
     *
     * @return nothing if the folder has no source or no installed tools. The result fails with an
     *     {@link IOException} whose message is for the author
     */
    Optional<CompletableFuture<Void>> build(Path folder);
}
