package dev.plinth.component.media.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.net.RefusedException;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.net.URI;

/**
 * What {@code scene.json} lets a scene play from. Like every permission, it binds portable scenes.
 */
final class MediaHosts {
    private MediaHosts() {}

    static void check(Scene scene, URI url) throws IOException {
        // Whoever may fetch can reach every host as it is.
        if (Permission.USE_FETCH.heldBy(scene)) {
            return;
        }
        if (!Permission.ALLOW_MEDIA_HOSTNAMES.heldBy(scene)) {
            throw new RefusedException(
                    "a portable scene needs the permission ALLOW_MEDIA_HOSTNAMES or USE_FETCH");
        }
        String host = Urls.host(url);
        for (JsonNode allowed :
                new ObjectMapper()
                        .readTree(scene.definition().manifest().json())
                        .path("allowedMediaHostnames")) {
            if (allowed.asText().strip().equalsIgnoreCase(host)) {
                return;
            }
        }
        throw new RefusedException(host + " is not among allowedMediaHostnames in scene.json");
    }
}
