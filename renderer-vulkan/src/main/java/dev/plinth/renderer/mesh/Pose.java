package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Deformation;
import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.gpu.SyncedFloats;
import java.nio.FloatBuffer;

/**
 * Joints and morph weights on the device, in vectors of four floats, as deform.glsl reads them: the
 * counts of joints and of targets that have weight, the joints, then each such target's index and
 * weight.
 */
final class Pose {
    static final int UNIT = 4;

    /** The first unit is never written, so it is the pose with no joints and no targets. */
    static final int AT_REST = 0;

    private static final int MATRIX_FLOATS = 12;

    private final SyncedFloats poses;
    private int start = AT_REST;
    private int length;
    private int joints;

    Pose(SyncedFloats poses) {
        this.poses = poses;
    }

    int start() {
        return start;
    }

    /** It stays at rest if there is no room. */
    void set(Deformation deformation) {
        FloatBuffer weights = deformation.weights();
        int jointFloats = deformation.joints().limit();
        int needed = 1 + jointFloats / UNIT + weights.limit();
        if (needed != length) {
            free();
            int allocated = poses.allocate(needed);
            if (allocated == SyncedFloats.FULL) {
                return;
            }
            start = allocated;
            length = needed;
        }
        float[] values = poses.edit(start, length);
        int at = (start + 1) * UNIT;
        deformation.joints().get(0, values, at, jointFloats);
        at += jointFloats;
        int weighted = 0;
        for (int target = 0; target < weights.limit(); target++) {
            if (weights.get(target) != 0) {
                values[at + weighted * UNIT] = (float) target;
                values[at + weighted * UNIT + 1] = weights.get(target);
                weighted++;
            }
        }
        joints = jointFloats / MATRIX_FLOATS;
        values[start * UNIT] = (float) joints;
        values[start * UNIT + 1] = (float) weighted;
    }

    boolean skins(Mesh mesh) {
        return joints > 0 && mesh.joints() > 0;
    }

    /** A skinned vertex lies between the places that its joints would each take it to. */
    void enclose(Mesh mesh, Box box) {
        for (int joint = 0; joint < Math.min(joints, mesh.joints()); joint++) {
            box.add(mesh, poses.values(), (start + 1) * UNIT + joint * MATRIX_FLOATS);
        }
    }

    void free() {
        if (length > 0) {
            poses.free(start, length);
        }
        start = AT_REST;
        length = 0;
        joints = 0;
    }
}
