package dev.plinth.player;

import dev.plinth.api.physics.Body;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The collider that the player stands on, and where it was when the player last did. */
final class Platform {
    /** A collider that goes further in one frame was put somewhere else, and takes nobody along. */
    private static final double MAX_CARRY = 5;

    private final Memory.Slot<Body> body;
    private final Matrix4x3f before;

    Platform(Memory memory) {
        body = memory.slot("platform");
        before = memory.kept("platformMatrix", Matrix4x3f::new);
    }

    void standOn(@Nullable Body floor) {
        body.set(floor);
        if (floor != null) {
            before.set(floor.matrix());
        }
    }

    /** Moves the feet as the platform has moved. Returns by how many radians it turned them. */
    double carry(Vector3d feet, Mover mover) {
        Body floor = body.get();
        if (floor == null || !floor.present() || before.equals(floor.matrix(), 0)) {
            return 0;
        }
        Matrix4x3d change = new Matrix4x3d(floor.matrix()).mul(new Matrix4x3d(before).invert());
        before.set(floor.matrix());
        Vector3d inScene = feet.sub(floor.origin(), new Vector3d());
        Vector3d motion = change.transformPosition(inScene, new Vector3d()).sub(inScene);
        if (!motion.isFinite() || motion.length() > MAX_CARRY) {
            return 0;
        }
        mover.carry(feet, motion, floor);
        return Math.atan2(change.m20(), change.m22());
    }
}
