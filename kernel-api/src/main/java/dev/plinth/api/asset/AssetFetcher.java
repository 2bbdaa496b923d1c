package dev.plinth.api.asset;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: downloads the assets that scenes name by URL. Thread-safe. */
@ConsumerType
public interface AssetFetcher {
    /**
     * Downloads under the scene's network rules, without blocking. Fails with an {@link
     * IOException} whose message is for the scene's author.
     */
    CompletionStage<ByteString> fetch(Scene scene, URI url, int maxBytes);
}
