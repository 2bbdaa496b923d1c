package dev.plinth.renderer.scene;

import dev.plinth.api.render.Deformation;
import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.gpu.GpuFrame;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.joml.Vector3f;

/**
 * A frame's joints and morph weights, as deform.glsl reads them. Each pose is: whether it has
 * joints, the number of targets that have weight, each one's index and weight, and then the joints.
 */
final class Poses {
    /** Floats count this far exactly, and every device can bind so many. */
    private static final int MAX_FLOATS = 1 << 24;

    private static final int MATRIX_FLOATS = 12;

    /** The first pose has no joints and no targets. */
    static final Pose NONE = new Pose(0, 0, 1);

    private static final int HEADER_FLOATS = 2;

    private final IdentityHashMap<Deformation, Pose> written = new IdentityHashMap<>();
    private float[] values = new float[1024];
    private int end = HEADER_FLOATS;

    /**
     * Where a pose starts.
     *
     * @param shift no joint moves the origin farther
     * @param stretch no joint lengthens anything more
     */
    record Pose(int start, float shift, float stretch) {
        float radius(Mesh mesh) {
            return mesh.joints() == 0 ? mesh.radius() : shift + stretch * mesh.radius();
        }
    }

    void clear() {
        written.clear();
        end = HEADER_FLOATS;
    }

    /** Returns {@link #NONE} once the frame has all the poses that it can hold. */
    Pose add(Deformation deformation) {
        return written.computeIfAbsent(deformation, this::write);
    }

    GpuFrame.Slice upload(GpuFrame frame) {
        GpuFrame.Slice slice = frame.scratch(end * Float.BYTES);
        slice.bytes().asFloatBuffer().put(values, 0, end);
        return slice;
    }

    private Pose write(Deformation deformation) {
        FloatBuffer weights = deformation.weights();
        int jointFloats = deformation.joints().limit();
        long needed = end + HEADER_FLOATS + 2L * weights.limit() + jointFloats;
        if (needed > MAX_FLOATS) {
            return NONE;
        }
        if (needed > values.length) {
            values = Arrays.copyOf(values, 2 * (int) needed);
        }
        int start = end;
        end += HEADER_FLOATS;
        int weighted = 0;
        for (int target = 0; target < weights.limit(); target++) {
            if (weights.get(target) != 0) {
                values[end++] = (float) target;
                values[end++] = weights.get(target);
                weighted++;
            }
        }
        values[start] = jointFloats == 0 ? 0 : 1;
        values[start + 1] = (float) weighted;
        deformation.joints().get(0, values, end, jointFloats);
        float shift = 0;
        float stretch = jointFloats == 0 ? 1 : 0;
        for (int last = end + jointFloats; end < last; end += MATRIX_FLOATS) {
            stretch =
                    Math.max(
                            stretch,
                            Vector3f.length(length(end), length(end + 3), length(end + 6)));
            shift = Math.max(shift, length(end + 9));
        }
        return new Pose(start, shift, stretch);
    }

    private float length(int at) {
        return Vector3f.length(values[at], values[at + 1], values[at + 2]);
    }
}
