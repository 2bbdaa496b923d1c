package dev.plinth.api.render;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Immutable triangles, compared by identity. Seen from its front, a triangle winds clockwise. The
 * UV origin is an image's bottom left corner. If all normals are zero, it is shaded flat.
 */
public final class Mesh {
    /** Floats in a vertex: position x y z, normal x y z, u v. */
    public static final int STRIDE = 8;

    /** Floats in a vertex's colour: linear red, green, blue and alpha. */
    public static final int COLOR_STRIDE = 4;

    /** Floats in a vertex's influences: four joints' indices, then their weights. */
    public static final int INFLUENCE_STRIDE = 8;

    /** Floats that a morph target adds to a vertex: position x y z, normal x y z. */
    public static final int MORPH_STRIDE = 6;

    private static final float[] NONE = {};

    private final float[] vertices;
    private final int[] indices;
    private final float[] colors;
    private final float[] influences;
    private final float[] morphs;
    private final int joints;
    private final float radius;
    private final Vector3f centre = new Vector3f();
    private final Vector3f extent = new Vector3f();
    private final boolean flat;

    /** Makes a mesh from a copy of its vertices and of three indices for each triangle. */
    public Mesh(float[] vertices, int[] indices) {
        this(vertices, indices, NONE, NONE, NONE);
    }

    /**
     * Makes a mesh with further attributes, each of which may be empty.
     *
     * @param colors multiply the material's base colour
     * @param morphs one target after another, each with every vertex
     */
    public Mesh(
            float[] vertices, int[] indices, float[] colors, float[] influences, float[] morphs) {
        this.vertices = vertices.clone();
        this.indices = indices.clone();
        this.colors = colors.clone();
        this.influences = influences.clone();
        this.morphs = morphs.clone();
        int count = vertices.length / STRIDE;
        if (vertices.length % STRIDE != 0 || indices.length == 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("a mesh needs whole vertices and whole triangles");
        }
        if (Arrays.stream(this.indices).anyMatch(index -> index < 0 || index >= count)) {
            throw new IllegalArgumentException("an index names none of " + count + " vertices");
        }
        if ((colors.length != 0 && colors.length != count * COLOR_STRIDE)
                || (influences.length != 0 && influences.length != count * INFLUENCE_STRIDE)
                || morphs.length % (count * MORPH_STRIDE) != 0) {
            throw new IllegalArgumentException("an attribute does not fit " + count + " vertices");
        }
        joints = jointsNamedBy(this.influences);
        float morphed = 0;
        for (int at = 0; at < morphs.length; at += count * MORPH_STRIDE) {
            morphed += farthest(morphs, at, count, MORPH_STRIDE);
        }
        radius = farthest(vertices, 0, count, STRIDE) + morphed;
        var low = new Vector3f(Float.MAX_VALUE);
        var high = new Vector3f(-Float.MAX_VALUE);
        var value = new Vector3f();
        boolean normals = false;
        for (int at = 0; at < vertices.length; at += STRIDE) {
            low.min(value.set(vertices[at], vertices[at + 1], vertices[at + 2]));
            high.max(value);
            normals |= vertices[at + 3] != 0 || vertices[at + 4] != 0 || vertices[at + 5] != 0;
        }
        flat = !normals;
        low.lerp(high, 0.5f, centre);
        high.sub(centre, extent).add(morphed, morphed, morphed);
    }

    private static float farthest(float[] values, int start, int count, int stride) {
        float farthest = 0;
        for (int i = start; i < start + count * stride; i += stride) {
            farthest = Math.max(farthest, Vector3f.length(values[i], values[i + 1], values[i + 2]));
        }
        return farthest;
    }

    private static int jointsNamedBy(float[] influences) {
        int joints = 0;
        for (int vertex = 0; vertex < influences.length; vertex += INFLUENCE_STRIDE) {
            for (int i = vertex; i < vertex + INFLUENCE_STRIDE / 2; i++) {
                if (!(influences[i] >= 0 && influences[i] <= Character.MAX_VALUE)) {
                    throw new IllegalArgumentException(influences[i] + " is no joint's index");
                }
                joints = Math.max(joints, (int) influences[i] + 1);
            }
        }
        return joints;
    }

    /** A read-only view with {@link #STRIDE} floats for each vertex. */
    public FloatBuffer vertices() {
        return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
    }

    /** A read-only view with three indices for each triangle. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /** A read-only view with {@link #COLOR_STRIDE} floats for each vertex, or empty. */
    public FloatBuffer colors() {
        return FloatBuffer.wrap(colors).asReadOnlyBuffer();
    }

    /** A read-only view with {@link #INFLUENCE_STRIDE} floats for each vertex, or empty. */
    public FloatBuffer influences() {
        return FloatBuffer.wrap(influences).asReadOnlyBuffer();
    }

    /** A read-only view with {@link #MORPH_STRIDE} floats for each vertex of each target. */
    public FloatBuffer morphs() {
        return FloatBuffer.wrap(morphs).asReadOnlyBuffer();
    }

    /** How many joints a skin needs for it; 0 if it has no influences. */
    public int joints() {
        return joints;
    }

    /** How many morph targets it has. */
    public int targets() {
        return morphs.length / (vertices.length / STRIDE * MORPH_STRIDE);
    }

    /**
     * The radius of a sphere about the origin that holds every vertex, with morph weights of up to
     * 1 and no skin.
     */
    public float radius() {
        return radius;
    }

    /** The middle of a box that holds every vertex, on the terms of {@link #radius}. */
    public Vector3fc centre() {
        return centre;
    }

    /** How far that box reaches from its middle, along each axis. */
    public Vector3fc extent() {
        return extent;
    }

    /** Whether all of its normals are zero. */
    public boolean flat() {
        return flat;
    }

    /** The memory that its arrays take. */
    public long bytes() {
        return ((long) vertices.length
                        + indices.length
                        + colors.length
                        + influences.length
                        + morphs.length)
                * Float.BYTES;
    }
}
