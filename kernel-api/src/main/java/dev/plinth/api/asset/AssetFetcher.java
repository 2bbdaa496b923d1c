package dev.plinth.api.asset;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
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

    /**
     * Downloads one of the scene's own files, under its realm's network rules, without blocking.
     * Any thread.
     */
    default CompletionStage<ByteString> fetch(Scene scene, ContentFile file, int maxBytes) {
        return fetch(scene, file.location(), maxBytes);
    }

    /**
     * Downloads the picture of a wallet's face, without blocking.
     *
     * @param address untrusted
     */
    default CompletionStage<ByteString> face(Scene scene, String address, int maxBytes) {
        return CompletableFuture.failedStage(new IOException("no installed bundle reads profiles"));
    }
}
