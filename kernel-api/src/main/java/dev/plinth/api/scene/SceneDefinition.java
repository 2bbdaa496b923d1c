package dev.plinth.api.scene;

/**
 * Everything needed to load a scene. Immutable.
 *
 * @param id unique among scenes
 * @param name short, for logs
 */
public record SceneDefinition(
        String id, String name, SceneManifest manifest, SceneContent content, Realm realm) {
    /** Whether one of its parcels is this one. A portable scene stands on none. Any thread. */
    public boolean standsOn(Parcel parcel) {
        return !manifest.portable() && manifest.parcels().contains(parcel);
    }

    /** The same scene, but tied to no parcel, and so held to its permissions. Any thread. */
    public SceneDefinition asPortable() {
        var portable =
                new SceneManifest(
                        manifest.title(),
                        manifest.main(),
                        manifest.base(),
                        manifest.parcels(),
                        manifest.spawnPoint(),
                        true,
                        manifest.permissions(),
                        manifest.fixedTime(),
                        manifest.sdk6(),
                        manifest.json());
        return new SceneDefinition(id, name, portable, content, realm);
    }
}
