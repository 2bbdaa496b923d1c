package dev.plinth.component.meshrenderer;

import dev.plinth.api.render.Mesh;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects vertices and triangles, and winds each triangle to face as its normals do. */
final class MeshBuilder {
    private record Vertex(Vector3fc position, Vector3fc normal, float u, float v) {}

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    /**
     * A point of a level circle, counted from +X towards +Z. The last step is exactly the first.
     */
    static Vector3f onCircle(int step, int steps, float radius, float y) {
        double angle = Math.TAU * (step % steps) / steps;
        return new Vector3f(radius * (float) Math.cos(angle), y, radius * (float) Math.sin(angle));
    }

    int vertexCount() {
        return vertices.size();
    }

    void vertex(Vector3fc position, Vector3fc normal, float u, float v) {
        vertices.add(new Vertex(position, normal, u, v));
    }

    void triangle(int a, int b, int c) {
        Vertex corner = vertices.get(a);
        Vector3f ab = vertices.get(b).position().sub(corner.position(), new Vector3f());
        Vector3f ac = vertices.get(c).position().sub(corner.position(), new Vector3f());
        // In a left-handed space, this product points out of the side that looks clockwise.
        boolean clockwise = ab.cross(ac).dot(corner.normal()) >= 0;
        indices.add(a).add(clockwise ? b : c).add(clockwise ? c : b);
    }

    void quad(int a, int b, int c, int d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    /** Joins two consecutive rings, each of which repeats its first vertex at its end. */
    void band(int first, int segments) {
        int below = segments + 1;
        for (int i = first; i < first + segments; i++) {
            quad(i, i + 1, i + 1 + below, i + below);
        }
    }

    Mesh build() {
        FloatBuffer floats = FloatBuffer.allocate(vertices.size() * Mesh.STRIDE);
        for (Vertex vertex : vertices) {
            floats.put(vertex.position().x()).put(vertex.position().y()).put(vertex.position().z());
            floats.put(vertex.normal().x()).put(vertex.normal().y()).put(vertex.normal().z());
            floats.put(vertex.u()).put(vertex.v());
        }
        return new Mesh(floats.array(), indices.build().toArray());
    }
}
