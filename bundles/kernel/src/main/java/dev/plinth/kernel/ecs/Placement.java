package dev.plinth.kernel.ecs;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where an entity is, relative to its parent. */
public final class Placement extends Owned {
    final Vector3f position = new Vector3f();
    final Quaternionf rotation = new Quaternionf();
    final Vector3f scale = new Vector3f(1);

    /** Takes untrusted values: a part that is no number becomes the identity's. */
    void set(Vector3fc newPosition, Quaternionfc newRotation, Vector3fc newScale) {
        if (!position.set(newPosition).isFinite()) {
            position.zero();
        }
        if (!scale.set(newScale).isFinite()) {
            scale.set(1);
        }
        normalize(newRotation, rotation);
    }

    static Quaternionf normalize(Quaternionfc source, Quaternionf target) {
        float lengthSquared = source.lengthSquared();
        boolean usable = lengthSquared >= Float.MIN_NORMAL && lengthSquared <= Float.MAX_VALUE;
        return usable ? source.normalize(target) : target.identity();
    }
}
