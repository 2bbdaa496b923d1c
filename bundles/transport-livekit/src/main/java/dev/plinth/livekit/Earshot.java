package dev.plinth.livekit;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Space;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;

/**
 * How those who have a microphone sound from where the player is. Immutable.
 *
 * @param voices by address
 */
record Earshot(Map<String, Placement> voices) {
    static final Earshot NOBODY = new Earshot(Map.of());

    private static final double FULL_METRES = 3;
    private static final double SILENT_METRES = 30;

    /** How much of a voice at one side the other ear loses. */
    private static final double SHADOW = 0.7;

    /** A distance from the player, and a gain for each ear. */
    record Placement(double metres, float left, float right) {}

    /** Distance counts from the player, and direction from the camera. Frame thread. */
    static Earshot of(Space space, Set<String> speakers) {
        if (speakers.isEmpty()) {
            return NOBODY;
        }
        Vector3d right = space.camera().rotation().transform(new Vector3d(1, 0, 0));
        var voices = new HashMap<String, Placement>();
        for (Avatar avatar : Crowd.of(space).avatars()) {
            if (speakers.contains(avatar.profile().address())) {
                Vector3d to =
                        avatar.pose().position().sub(space.player().position(), new Vector3d());
                voices.put(avatar.profile().address(), place(to.length(), to.dot(right)));
            }
        }
        return new Earshot(voices);
    }

    static Placement place(double metres, double metresToTheRight) {
        double fade = Math.clamp((SILENT_METRES - metres) / (SILENT_METRES - FULL_METRES), 0, 1);
        double side = SHADOW * metresToTheRight / Math.max(metres, 1);
        return new Placement(
                metres,
                (float) (fade * fade * (1 - Math.max(side, 0))),
                (float) (fade * fade * (1 + Math.min(side, 0))));
    }

    /** Whether the player stands in a scene that turns voice off. Frame thread. */
    static boolean isHushed(Space space) {
        for (Scene scene : space.scenes()) {
            SceneManifest manifest = scene.definition().manifest();
            if (!manifest.portable() && manifest.covers(space.player().position())) {
                return manifest.toggles("voiceChat", "disabled");
            }
        }
        return false;
    }
}
