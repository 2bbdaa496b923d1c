package dev.plinth.api.scene;

import java.util.Map;
import java.util.Optional;

/**
 * Everything needed to load a scene. Immutable.
 *
 * @param id unique among scenes
 * @param name short, for logs
 * @param systemParameters present only in a {@linkplain #asSystem system scene}
 */
public record SceneDefinition(
        String id,
        String name,
        SceneManifest manifest,
        SceneContent content,
        Realm realm,
        Optional<Map<String, String>> systemParameters) {
    /** An ordinary scene. */
    public SceneDefinition(
            String id, String name, SceneManifest manifest, SceneContent content, Realm realm) {
        this(id, name, manifest, content, realm, Optional.empty());
    }

    /** Whether the user has trusted it with {@link #asSystem}. Any thread. */
    public boolean system() {
        return systemParameters.isPresent();
    }

    /**
     * The same scene as a part of the user's interface: portable, with every permission, the first
     * claim to the camera and a way to local addresses. Only the user may ask for this. Any thread.
     *
     * @param parameters what its script reads as launch parameters
     */
    public SceneDefinition asSystem(Map<String, String> parameters) {
        return new SceneDefinition(
                id,
                name,
                asPortable().manifest,
                content,
                realm,
                Optional.of(Map.copyOf(parameters)));
    }

    /** The same scene with other files. Any thread. */
    public SceneDefinition revised(SceneManifest nextManifest, SceneContent nextContent) {
        var next = new SceneDefinition(id, name, nextManifest, nextContent, realm);
        return systemParameters.map(next::asSystem).orElse(next);
    }

    /** Whether one of its parcels is this one. A portable scene stands on none. Any thread. */
    public boolean standsOn(Parcel parcel) {
        return !manifest.portable() && manifest.parcels().contains(parcel);
    }

    /** The same scene, but tied to no parcel, and so held to its permissions. Any thread. */
    public SceneDefinition asPortable() {
        SceneManifest portable = manifest.toBuilder().portable(true).build();
        return new SceneDefinition(id, name, portable, content, realm, systemParameters);
    }
}
