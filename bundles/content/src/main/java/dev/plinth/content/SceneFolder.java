package dev.plinth.content;

import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneBuilder;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns one scene on disk into a definition. */
final class SceneFolder {
    static final String MANIFEST = "scene.json";

    private static final Logger LOG = LoggerFactory.getLogger(SceneFolder.class);

    private SceneFolder() {}

    /** Builds the scene first, if it has no script and the builder is able. */
    static SceneDefinition open(Path manifestPath, SceneBuilder builder) throws SceneLoadException {
        SceneDefinition scene = read(manifestPath, LOG::warn);
        if (!built(scene) && build(Folders.parentOf(manifestPath), builder)) {
            scene = read(manifestPath, _ -> {});
        }
        if (!built(scene)) {
            throw missingScript(JsonFile.read(manifestPath), scene.manifest().main());
        }
        return scene;
    }

    private static boolean built(SceneDefinition scene) {
        return scene.content().find(scene.manifest().main()).isPresent();
    }

    private static boolean build(Path folder, SceneBuilder builder) throws SceneLoadException {
        Optional<CompletableFuture<Void>> build = builder.build(folder);
        try {
            build.ifPresent(CompletableFuture::join);
            return build.isPresent();
        } catch (CompletionException | CancellationException e) {
            throw new SceneLoadException(
                    folder
                            + " is not built: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    /** Reads the folder as it is, built or not. */
    static SceneDefinition read(Path manifestPath, Consumer<String> warnings)
            throws SceneLoadException {
        Path folder = Folders.parentOf(manifestPath);
        if (!Files.isDirectory(folder)) {
            throw new SceneLoadException(folder + ": no such folder");
        }
        if (Files.notExists(manifestPath)) {
            throw new SceneLoadException(
                    manifestPath
                            + " does not exist. A scene's folder holds scene.json, and a workspace's "
                            + Workspace.FILE
                            + ".");
        }
        JsonFile json = JsonFile.read(manifestPath);
        try {
            Path root = folder.toRealPath();
            String name = Objects.requireNonNullElse(root.getFileName(), root).toString();
            SceneManifest manifest = new ManifestReader(json).read(name);
            String baseUrl = root.toUri().toString();
            var content =
                    new SceneContent(
                            baseUrl, FileListing.of(root, FileListing.MAX_ENTRIES, warnings));
            var realm = new Realm("LocalPreview", baseUrl, 0, "offline:offline", true);
            return new SceneDefinition(
                    FileListing.previewId(root.toString()), name, manifest, content, realm);
        } catch (IOException e) {
            throw Folders.unreadable(folder, e);
        }
    }

    private static SceneLoadException missingScript(JsonFile json, String main) {
        Path folder = Folders.parentOf(json.path());
        try {
            Path script = Folders.follow(folder, main);
            if (!Files.exists(script)) {
                return new SceneLoadException(
                        "%s does not exist, so the scene is not built. Run \"npm install\" and \"npm run build\" in %s"
                                .formatted(script, folder));
            }
        } catch (InvalidPathException e) {
            return json.expected("main", "a valid path", json.root().path("main"));
        }
        return json.expected(
                "main",
                "a file inside the scene's folder (no dot-file, nothing in node_modules and no link that leads outside)",
                json.root().path("main"));
    }
}
