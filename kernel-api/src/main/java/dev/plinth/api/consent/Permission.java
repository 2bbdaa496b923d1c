package dev.plinth.api.consent;

import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;

/**
 * The names under {@code requiredPermissions} in {@code scene.json}. They bind portable scenes
 * only, because deployed parcel scenes run without declaring them.
 */
public enum Permission {
    ALLOW_TO_MOVE_PLAYER_INSIDE_SCENE,
    ALLOW_TO_TRIGGER_AVATAR_EMOTE,
    ALLOW_MEDIA_HOSTNAMES,
    USE_WEB3_API,
    USE_FETCH,
    USE_WEBSOCKET,
    OPEN_EXTERNAL_LINK;

    public boolean heldBy(Scene scene) {
        SceneManifest manifest = scene.definition().manifest();
        return !manifest.portable() || manifest.permissions().contains(name());
    }

    /** Throws a {@link Rejection} that says what to declare, unless the scene holds this. */
    public void require(Scene scene) {
        if (!heldBy(scene)) {
            throw new Rejection(
                    "a portable scene needs "
                            + name()
                            + " under requiredPermissions in its scene.json");
        }
    }
}
