package dev.plinth.api.space;

import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A position in world space, and an orientation whose +Z is forward. Mutable; frame thread only.
 */
public final class Pose {
    // Double, because a float 2 km from the origin is only good to a fifth of a millimetre.
    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();

    /** The position itself: change it to move the pose. */
    public Vector3d position() {
        return position;
    }

    /** The orientation itself: change it to turn the pose. */
    public Quaternionf rotation() {
        return rotation;
    }

    /** Turns towards a point, without roll. A point at the pose's own position changes nothing. */
    public void lookAt(Vector3dc target) {
        Vector3d to = target.sub(position, new Vector3d());
        if (to.lengthSquared() > 0) {
            face(to.x, to.y, to.z, rotation);
        }
    }

    /**
     * Sets a rotation, without roll, whose +Z points along a direction, and returns it. Any thread.
     */
    public static Quaternionf face(double x, double y, double z, Quaternionf rotation) {
        return rotation.rotationYXZ(
                (float) Math.atan2(x, z), (float) -Math.atan2(y, Math.hypot(x, z)), 0);
    }
}
