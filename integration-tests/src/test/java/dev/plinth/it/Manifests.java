package dev.plinth.it;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.scene.DeploymentReader;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;

/** Gives a built scene another scene.json, with no new build. */
public final class Manifests {
    private Manifests() {}

    /** What the engine reads with these members added. Its text is those members alone. */
    public static SceneManifest.Builder with(
            TestEngine engine, SceneDefinition scene, String json) {
        try {
            var mapper = new ObjectMapper();
            ObjectNode whole = mapper.readValue(scene.manifest().json(), ObjectNode.class);
            whole.setAll(mapper.readValue(json, ObjectNode.class));
            return engine
                    .service(DeploymentReader.class)
                    .read(scene.id(), whole.toString(), scene.content(), scene.realm())
                    .manifest()
                    .toBuilder()
                    .title(scene.manifest().title())
                    .json(json);
        } catch (IOException | SceneLoadException e) {
            throw new AssertionError(e);
        }
    }
}
