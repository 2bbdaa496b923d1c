package dev.plinth.api.scene;

/**
 * Everything needed to load a scene.
 *
 * @param id unique among scenes
 * @param name short, for logs
 */
public record SceneDefinition(
        String id, String name, SceneManifest manifest, SceneContent content, Realm realm) {}
