package dev.plinth.api.consent;

import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;

/**
 * The names under {@code requiredPermissions} in {@code scene.json}. They bind portable scenes
 * only, because deployed parcel scenes run without declaring them.
 */
public enum Permission {
    /** Moving the player. */
    ALLOW_TO_MOVE_PLAYER_INSIDE_SCENE,
    /** Playing an emote on the player's avatar. */
    ALLOW_TO_TRIGGER_AVATAR_EMOTE,
    /** Loading media from other hosts. */
    ALLOW_MEDIA_HOSTNAMES,
    /** Calling the player's wallet. */
    USE_WEB3_API,
    /** Making HTTP requests. */
    USE_FETCH,
    /** Opening WebSockets. */
    USE_WEBSOCKET,
    /** Opening a page in the player's browser. */
    OPEN_EXTERNAL_LINK;

    /**
     * Whether the scene declares this, or stands on parcels or is a system scene and so need not. A
     * server's scene may only fetch and open WebSockets.
     */
    public boolean heldBy(Scene scene) {
        if (scene.space().authoritative()) {
            return this == USE_FETCH || this == USE_WEBSOCKET;
        }
        SceneManifest manifest = scene.definition().manifest();
        return !manifest.portable()
                || scene.definition().system()
                || manifest.permissions().contains(name());
    }

    /** Throws a {@link Rejection} that says what to declare, unless the scene holds this. */
    public void require(Scene scene) {
        if (!heldBy(scene)) {
            throw new Rejection(
                    scene.space().authoritative()
                            ? "a server does not grant " + name()
                            : "a portable scene needs "
                                    + name()
                                    + " under requiredPermissions in its scene.json");
        }
    }
}
