package dev.plinth.content;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.scene.DeploymentReader;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneManifest;
import java.nio.file.Path;
import org.osgi.service.component.annotations.Component;

/** Reads the scenes that realms serve. */
@Component
public final class DeployedScenes implements DeploymentReader {
    private static final int MAX_NAME_LENGTH = 40;

    @Override
    public SceneDefinition read(String id, String metadata, SceneContent content, Realm realm)
            throws SceneLoadException {
        JsonFile json = parse(metadata);
        SceneManifest manifest = new ManifestReader(json).read("Untitled");
        // A preview whose build has failed has no script until the next save.
        if (!realm.preview() && content.find(manifest.main()).isEmpty()) {
            throw json.expected("main", "one of the entity's files", json.root().path("main"));
        }
        String title = manifest.title();
        String name = title.substring(0, Math.min(title.length(), MAX_NAME_LENGTH));
        // Titles repeat across a realm, and a name is all that tells scenes' log lines apart.
        return new SceneDefinition(
                id,
                manifest.portable() ? name : name + " " + manifest.base(),
                manifest,
                content,
                realm);
    }

    private static JsonFile parse(String metadata) throws SceneLoadException {
        try {
            return new JsonFile(
                    Path.of(SceneFolder.MANIFEST), new ObjectMapper().readTree(metadata));
        } catch (JsonProcessingException e) {
            throw new SceneLoadException("its metadata is not valid JSON", e);
        }
    }
}
