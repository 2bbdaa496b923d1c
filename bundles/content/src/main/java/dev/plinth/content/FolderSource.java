package dev.plinth.content;

import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.SceneBuilder;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.WorldSource;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Opens a scene's folder or a workspace. It ranks low and takes whatever is no URL, so that a
 * mistyped path is reported as one.
 */
@Component(property = "service.ranking:Integer=-100")
public final class FolderSource implements WorldSource {
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+://");

    private final SceneBuilder builder;

    @Activate
    public FolderSource(@Reference Services services) {
        builder = folder -> services.find(SceneBuilder.class).flatMap(found -> found.build(folder));
    }

    @Override
    public boolean accepts(String target) {
        return !URL.matcher(target).lookingAt();
    }

    @Override
    public List<SceneDefinition> open(String target) throws SceneLoadException {
        var scenes = new ArrayList<SceneDefinition>();
        var problems = new ArrayList<String>();
        for (Path manifest : manifestsOf(target)) {
            try {
                scenes.add(SceneFolder.open(manifest, builder));
            } catch (SceneLoadException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new SceneLoadException(problems, scenes);
        }
        return scenes;
    }

    @Override
    public Optional<SceneDefinition> reread(SceneDefinition scene) throws SceneLoadException {
        String baseUrl = scene.content().baseUrl();
        if (!baseUrl.startsWith("file:")) {
            return Optional.empty();
        }
        Path folder = Path.of(URI.create(baseUrl));
        // A scene of another source may lie on disk too.
        return scene.id().equals(FileListing.previewId(folder.toString()))
                ? Optional.of(
                        SceneFolder.read(Folders.child(folder, SceneFolder.MANIFEST), _ -> {}))
                : Optional.empty();
    }

    private static List<Path> manifestsOf(String target) throws SceneLoadException {
        Path path = pathOf(target);
        if (Files.isDirectory(path)) {
            // Like the SDK, prefer the workspace where a folder is both.
            Path workspace = Folders.child(path, Workspace.FILE);
            return Files.exists(workspace)
                    ? Workspace.manifests(workspace)
                    : List.of(Folders.child(path, SceneFolder.MANIFEST));
        }
        String name = String.valueOf(path.getFileName());
        if (name.equalsIgnoreCase(Workspace.FILE)) {
            return Workspace.manifests(path);
        }
        if (name.equalsIgnoreCase(SceneFolder.MANIFEST)) {
            return List.of(path);
        }
        throw new SceneLoadException(
                Files.exists(path)
                        ? path + " is not a scene. Name the folder that holds scene.json."
                        : path + ": no such folder");
    }

    private static Path pathOf(String target) throws SceneLoadException {
        if (target.isEmpty()) {
            throw new SceneLoadException(
                    "A target is empty. Name the folder that holds scene.json.");
        }
        try {
            return Path.of(target);
        } catch (InvalidPathException e) {
            throw new SceneLoadException(target + " is not a valid path: " + e.getReason(), e);
        }
    }
}
