package dev.plinth.api.scene;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: makes a scene of a deployed entity, by the same rules as a folder's {@code scene.json}.
 * Any thread.
 */
@ConsumerType
public interface DeploymentReader {
    /**
     * Reads an entity's metadata. Any thread; may block.
     *
     * @param metadata the text of its {@code scene.json}, which is untrusted
     * @throws SceneLoadException whose message the caller prefixes with the entity's name
     */
    SceneDefinition read(String id, String metadata, SceneContent content, Realm realm)
            throws SceneLoadException;
}
