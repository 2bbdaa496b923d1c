package dev.plinth.api.player;

import dev.plinth.api.scene.Scene;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: moves the local player. Frame thread only. */
@ConsumerType
public interface Locomotion {
    /**
     * Starts a move, and ends the one under way.
     *
     * @return completes when the move ends: true if the player arrived, false if anything
     *     interrupted it
     */
    CompletionStage<Boolean> move(Scene scene, Move move);

    /**
     * A move in a straight line. Points are finite, and in world space.
     *
     * @param feet where the player ends up
     * @param cameraTarget what the camera then looks at
     * @param avatarTarget what the avatar then faces
     * @param seconds zero for a jump
     */
    record Move(
            Vector3dc feet,
            Optional<Vector3dc> cameraTarget,
            Optional<Vector3dc> avatarTarget,
            double seconds) {}
}
