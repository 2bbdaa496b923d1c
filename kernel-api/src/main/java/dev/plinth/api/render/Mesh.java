package dev.plinth.api.render;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Vector3f;

/**
 * Immutable triangles, compared by identity. Seen from its front, a triangle winds clockwise. The
 * UV origin is an image's bottom left corner.
 */
public final class Mesh {
    /** Floats in a vertex: position x y z, normal x y z, u v. */
    public static final int STRIDE = 8;

    private final float[] vertices;
    private final int[] indices;
    private final float radius;

    public Mesh(float[] vertices, int[] indices) {
        this.vertices = vertices.clone();
        this.indices = indices.clone();
        int count = vertices.length / STRIDE;
        if (vertices.length % STRIDE != 0 || indices.length == 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("a mesh needs whole vertices and whole triangles");
        }
        if (Arrays.stream(this.indices).anyMatch(index -> index < 0 || index >= count)) {
            throw new IllegalArgumentException("an index names none of " + count + " vertices");
        }
        float farthest = 0;
        for (int i = 0; i < vertices.length; i += STRIDE) {
            farthest =
                    Math.max(
                            farthest,
                            Vector3f.length(vertices[i], vertices[i + 1], vertices[i + 2]));
        }
        this.radius = farthest;
    }

    public FloatBuffer vertices() {
        return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
    }

    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /** The radius of a sphere about the origin that holds every vertex. */
    public float radius() {
        return radius;
    }
}
