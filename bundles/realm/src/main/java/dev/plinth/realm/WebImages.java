package dev.plinth.realm;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import java.io.IOException;
import java.net.URI;
import java.util.stream.Stream;

/** Downloads what a scene names by URL, which has no hash and so is not cached. */
final class WebImages {
    private WebImages() {}

    /** Blocks. The scene's own network rules and limits apply. */
    static ByteString fetch(Services services, Scene scene, URI url, int maxBytes)
            throws IOException {
        SceneManifest manifest = scene.definition().manifest();
        if (manifest.portable()
                && Stream.of("USE_FETCH", "ALLOW_MEDIA_HOSTNAMES")
                        .noneMatch(manifest.permissions()::contains)) {
            throw new IOException(
                    "a portable scene needs the permission ALLOW_MEDIA_HOSTNAMES or USE_FETCH");
        }
        Network network =
                services.find(Network.class)
                        .orElseThrow(() -> new IOException("no network bundle is installed"));
        return Attempts.bodyOf(
                network.forScene(scene).fetch(WebRequest.of("GET", url).withMaxBytes(maxBytes)));
    }
}
