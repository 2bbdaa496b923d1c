package dev.plinth.webspace.mesh;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Mesh;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects coloured vertices and the faces between them. For one thread. */
public final class MeshBuilder {
    private static final float[] NONE = {};

    private float[] vertices = new float[16 * Mesh.STRIDE];
    private float[] colors = new float[16 * Mesh.COLOR_STRIDE];
    private int[] indices = new int[24];
    private int vertexCount;
    private int indexCount;

    /** Adds a vertex, and returns its index. */
    public int vertex(Vector3fc position, Vector3fc normal, float u, float v, Color color) {
        if (vertexCount * Mesh.STRIDE == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
            colors = Arrays.copyOf(colors, 2 * colors.length);
        }
        FloatBuffer.wrap(vertices, vertexCount * Mesh.STRIDE, Mesh.STRIDE)
                .put(position.x())
                .put(position.y())
                .put(position.z())
                .put(normal.x())
                .put(normal.y())
                .put(normal.z())
                .put(u)
                .put(v);
        FloatBuffer.wrap(colors, vertexCount * Mesh.COLOR_STRIDE, Mesh.COLOR_STRIDE)
                .put(color.r())
                .put(color.g())
                .put(color.b())
                .put(color.a());
        return vertexCount++;
    }

    public int vertex(Vector3fc position, Vector3fc normal, Color color) {
        return vertex(position, normal, 0, 0, color);
    }

    /** Its corners run clockwise, seen from its front. */
    public void triangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indices.length);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    /** A convex face that looks the way of its first corner's normal, however its corners run. */
    public void face(int... corners) {
        Vector3f first = read(corners[0], 0);
        Vector3f front = read(corners[1], 0).sub(first).cross(read(corners[2], 0).sub(first));
        int turn = front.dot(read(corners[0], 3)) >= 0 ? 1 : 0;
        for (int i = 1; i + 1 < corners.length; i++) {
            triangle(corners[0], corners[i + 1 - turn], corners[i + turn]);
        }
    }

    /** A face of one colour, with vertices of its own. */
    public void face(Vector3fc normal, Color color, Vector3fc... corners) {
        face(Arrays.stream(corners).mapToInt(corner -> vertex(corner, normal, color)).toArray());
    }

    public boolean isEmpty() {
        return indexCount == 0;
    }

    public Mesh build() {
        return new Mesh(
                Arrays.copyOf(vertices, vertexCount * Mesh.STRIDE),
                Arrays.copyOf(indices, indexCount),
                Arrays.copyOf(colors, vertexCount * Mesh.COLOR_STRIDE),
                NONE,
                NONE);
    }

    private Vector3f read(int vertex, int offset) {
        int at = vertex * Mesh.STRIDE + offset;
        return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
    }
}
