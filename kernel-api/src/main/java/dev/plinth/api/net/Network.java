package dev.plinth.api.net;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Scene;
import org.osgi.annotation.versioning.ProviderType;

/** Service: the way out of the process. Every client obeys {@link Settings#OFFLINE}. Thread-safe. */
@ProviderType
public interface Network {
    /**
     * A client under the scene's address rules and limits, whose connections close when the scene
     * ends. Checking the scene's permissions is the caller's job.
     */
    WebClient forScene(Scene scene);

    /** A client for addresses that the user chose, such as a realm or a wallet. */
    WebClient forEngine();
}
