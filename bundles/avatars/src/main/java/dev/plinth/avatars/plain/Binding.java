package dev.plinth.avatars.plain;

import dev.plinth.avatars.rig.Rig;
import org.joml.Vector3fc;

/** Which bones a point of a surface follows. */
@FunctionalInterface
interface Binding {
    /** Its four bones, and then their weights. */
    float[] at(Vector3fc point);

    static Binding to(int bone) {
        return _ -> new float[] {(float) bone, 0, 0, 0, 1, 0, 0, 0};
    }

    /**
     * Along bones that follow each other in a direction.
     *
     * @param blend how far from a joint both of its bones have a say
     */
    static Binding chain(Vector3fc direction, double blend, int... bones) {
        return point -> {
            int joint = 1;
            while (joint + 1 < bones.length
                    && past(point, bones[joint], direction)
                            > -past(point, bones[joint + 1], direction)) {
                joint++;
            }
            return between(
                    bones[joint - 1], bones[joint], past(point, bones[joint], direction) / blend);
        };
    }

    /** All the first bone's at -1, and all the second's at 1. */
    static float[] between(int first, int second, double position) {
        float share = (float) Math.clamp(0.5 + position / 2, 0, 1);
        float eased = share * share * (3 - 2 * share);
        return new float[] {(float) first, (float) second, 0, 0, 1 - eased, eased, 0, 0};
    }

    private static float past(Vector3fc point, int bone, Vector3fc direction) {
        return point.dot(direction) - Rig.bone(bone).place().dot(direction);
    }
}
