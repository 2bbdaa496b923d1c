package dev.plinth.overlays;

import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lines that show a collider's shape. */
final class Edges {
    static final int FLOATS_PER_LINE = 6;

    private static final int SEGMENTS = 24;
    private static final float HALF_DIAGONAL = (float) Math.sqrt(0.5);

    private final List<Vector3fc> ends = new ArrayList<>();

    private Edges() {}

    static FloatBuffer of(Geometry geometry) {
        var edges = new Edges();
        switch (geometry) {
            case Geometry.Box _ -> edges.prism(HALF_DIAGONAL, HALF_DIAGONAL, 0.5f, 4);
            case Geometry.Plane _ -> {
                edges.loop(4, angle -> level(angle, HALF_DIAGONAL, 0).rotateX((float) Math.PI / 2));
            }
            case Geometry.Cylinder(float top, float bottom) ->
                    edges.prism(top, bottom, 0.5f, SEGMENTS);
            case Geometry.Sphere _ -> edges.capsule(0.5f, 0);
            case Geometry.Capsule(float radius, float height) ->
                    edges.capsule(radius, Math.max(0, height / 2 - radius));
            case Geometry.Triangles(Mesh mesh) -> edges.triangles(mesh);
        }
        FloatBuffer floats = FloatBuffer.allocate(edges.ends.size() * 3);
        edges.ends.forEach(end -> floats.put(end.x()).put(end.y()).put(end.z()));
        return floats.flip().asReadOnlyBuffer();
    }

    private void prism(float top, float bottom, float halfHeight, int sides) {
        loop(sides, angle -> level(angle, top, halfHeight));
        loop(sides, angle -> level(angle, bottom, -halfHeight));
        for (int i = 0; i < 4; i++) {
            ends.add(level(angle(i, 4), top, halfHeight));
            ends.add(level(angle(i, 4), bottom, -halfHeight));
        }
    }

    /** Takes half the length of its straight part. */
    private void capsule(float radius, float straight) {
        loop(SEGMENTS, angle -> level(angle, radius, straight));
        loop(SEGMENTS, angle -> level(angle, radius, -straight));
        for (float turn : new float[] {0, (float) Math.PI / 2}) {
            loop(
                    SEGMENTS,
                    angle -> {
                        Vector3f point =
                                new Vector3f(radius, 0, 0).rotateZ((float) angle).rotateY(turn);
                        return point.add(0, Math.copySign(straight, point.y), 0);
                    });
        }
    }

    private void triangles(Mesh mesh) {
        FloatBuffer vertices = mesh.vertices();
        IntBuffer indices = mesh.indices();
        for (int i = 0; i < indices.limit(); i++) {
            for (int end : new int[] {i, i % 3 == 2 ? i - 2 : i + 1}) {
                int at = indices.get(end) * Mesh.STRIDE;
                ends.add(
                        new Vector3f(vertices.get(at), vertices.get(at + 1), vertices.get(at + 2)));
            }
        }
    }

    private void loop(int sides, DoubleFunction<Vector3fc> point) {
        for (int i = 0; i < sides; i++) {
            ends.add(point.apply(angle(i, sides)));
            ends.add(point.apply(angle(i + 1, sides)));
        }
    }

    /** From an eighth of a turn, so that four sides make a square on the axes. */
    private static double angle(int step, int steps) {
        return Math.PI / 4 + Math.TAU * step / steps;
    }

    private static Vector3f level(double angle, float radius, float y) {
        return new Vector3f(radius, y, 0).rotateY((float) angle);
    }
}
