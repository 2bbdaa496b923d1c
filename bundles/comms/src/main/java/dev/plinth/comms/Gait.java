package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import dev.plinth.api.space.Pose;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Follows a pose from frame to frame, and describes its movement as other clients expect. */
final class Gait {
    /** Further than this in one frame is a teleport. */
    private static final double LEAP_METRES = 6;

    /** The speeds at which Unity's blend value is 0, 1, 2 and 3: idle, walk, jog and run. */
    private static final double[] BLEND_SPEEDS = {0, 1.5, 8, 10};

    private final Vector3d position = new Vector3d(Double.NaN);
    private final Vector3d velocity = new Vector3d();
    private final Vector3f forward = new Vector3f();
    private double seconds;
    private boolean leapt;
    private boolean grounded;

    void follow(Pose pose, boolean airborne, double now) {
        if (!pose.position().isFinite() || !pose.rotation().isFinite()) {
            return;
        }
        pose.position().sub(position, velocity);
        if (velocity.length() <= LEAP_METRES && now > seconds) {
            velocity.div(now - seconds);
        } else {
            leapt |= velocity.length() > LEAP_METRES;
            velocity.zero();
        }
        position.set(pose.position());
        pose.rotation().transformPositiveZ(forward);
        seconds = now;
        grounded = !airborne;
    }

    boolean placed() {
        return position.isFinite();
    }

    double seconds() {
        return seconds;
    }

    /** Is instant if there was a teleport since the call before. */
    Movement describe(boolean emoting) {
        Movement movement =
                Movement.newBuilder()
                        .setTimestamp((float) seconds)
                        .setPositionX((float) position.x)
                        .setPositionY((float) position.y)
                        .setPositionZ((float) position.z)
                        .setVelocityX((float) velocity.x)
                        .setVelocityY((float) velocity.y)
                        .setVelocityZ((float) velocity.z)
                        .setRotationY(
                                (float) (Math.toDegrees(Math.atan2(forward.x, forward.z)) + 360)
                                        % 360)
                        .setMovementBlendValue((float) blend(Math.hypot(velocity.x, velocity.z)))
                        .setIsGrounded(grounded)
                        .setIsFalling(!grounded && velocity.y < 0)
                        .setIsInstant(leapt)
                        .setIsEmoting(emoting)
                        .build();
        leapt = false;
        return movement;
    }

    private static double blend(double speed) {
        for (int i = 1; i < BLEND_SPEEDS.length; i++) {
            if (speed < BLEND_SPEEDS[i]) {
                return i - (BLEND_SPEEDS[i] - speed) / (BLEND_SPEEDS[i] - BLEND_SPEEDS[i - 1]);
            }
        }
        return BLEND_SPEEDS.length - 1;
    }
}
