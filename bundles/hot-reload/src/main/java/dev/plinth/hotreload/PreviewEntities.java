package dev.plinth.hotreload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.DeploymentReader;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.ExecutionException;

/** Asks a preview server what a scene consists of now. */
final class PreviewEntities {
    private static final String PREVIEW_PREFIX = "b64-";
    private static final String MANIFEST = "scene.json";
    private static final String VERSION_MARK = "#";

    private final Services services;
    private final ObjectMapper json = new ObjectMapper();
    private long fetches;

    PreviewEntities(Services services) {
        this.services = services;
    }

    /**
     * By its id and not its parcels, which an edit may have moved.
     *
     * @throws ExecutionException if the server cannot be reached
     */
    SceneDefinition fetch(SceneDefinition scene)
            throws SceneLoadException, ExecutionException, InterruptedException {
        String contents = scene.content().baseUrl();
        WebResponse response =
                Network.require(services)
                        .forRealm(scene.realm())
                        .fetch(WebRequest.of("GET", locate(contents, scene.id())))
                        .get();
        if (!response.ok()) {
            throw new SceneLoadException(
                    "the preview server answered %d, as it does when scene.json is broken. Its output names the cause"
                            .formatted(response.status()));
        }
        JsonNode entity;
        try {
            entity = json.readTree(response.body().newInput());
        } catch (IOException e) {
            throw new SceneLoadException("the preview server's answer is not JSON", e);
        }
        fetches++;
        var files = new ArrayList<ContentFile>();
        for (JsonNode file : entity.path("content")) {
            String hash = file.path("hash").asText();
            files.add(
                    new ContentFile(
                            file.path("file").asText(), versioned(hash), locate(contents, hash)));
        }
        return services.find(DeploymentReader.class)
                .orElseThrow(() -> new SceneLoadException("no installed bundle reads entities"))
                .read(
                        scene.id(),
                        entity.path("metadata").toString(),
                        new SceneContent(contents, files),
                        scene.realm());
    }

    /** Some versions of the SDK hash a file's path alone. Each such file has to be compared. */
    private String versioned(String hash) {
        // A NUL parts the path from the file's time.
        return !hash.startsWith(PREVIEW_PREFIX) || decoded(hash).indexOf('\0') >= 0
                ? hash
                : hash + VERSION_MARK + fetches;
    }

    /** Where the scene lies on the server's machine. A file's hash begins with its path. */
    static Optional<Path> folderOf(SceneDefinition scene) {
        return scene.content()
                .find(MANIFEST)
                .map(file -> decoded(file.hash().split(VERSION_MARK, 2)[0]))
                .filter(text -> text.contains(MANIFEST))
                .map(text -> Path.of(text.substring(0, text.lastIndexOf(MANIFEST))))
                .filter(Path::isAbsolute);
    }

    /** Empty for a hash of another kind. */
    private static String decoded(String hash) {
        try {
            return hash.startsWith(PREVIEW_PREFIX)
                    ? new String(
                            Base64.getDecoder().decode(hash.substring(PREVIEW_PREFIX.length())),
                            UTF_8)
                    : "";
        } catch (IllegalArgumentException _) {
            return "";
        }
    }

    private static URI locate(String contents, String hash) {
        return URI.create(contents + URLEncoder.encode(hash, UTF_8));
    }
}
