package dev.plinth.physx;

import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Mesh;
import java.lang.foreign.Arena;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import physx.extensions.PxMeshOverlapUtil;
import physx.geometry.PxTriangleMeshGeometry;
import physx.support.NativeArrayHelpers;

/**
 * Finds a capsule's way out of a mesh, to whichever side it is on. A sweep that starts in a mesh
 * does not always report one, as it does in a solid.
 */
final class TriangleEscape implements AutoCloseable {
    private static final Vector3dc ORIGIN = new Vector3d();

    /** Enough for a floor, two walls and a correction. */
    private static final int PUSHES = 4;

    private static final double TOUCHING = 1e-6;

    private final PxMeshOverlapUtil overlapping = new PxMeshOverlapUtil();
    private final Slot target;
    private final Slot probe;

    TriangleEscape(Arena arena) {
        target = new Slot(arena);
        probe = new Slot(arena);
    }

    /** The move that frees the capsule; 0 if it is free. */
    Vector3d from(Shape shape, Shape capsule) {
        var total = new Vector3d();
        if (!(shape.model.geometry instanceof Geometry.Triangles(Mesh mesh))
                || !(target.geometry(shape) instanceof PxTriangleMeshGeometry geometry)) {
            return total;
        }
        Matrix3d map = shape.stretch.matrix();
        var originals = geometry.getTriangleMesh().getTrianglesRemap();
        for (int push = 0; push < PUSHES; push++) {
            Vector3d centre = capsule.position.sub(shape.position, new Vector3d()).add(total);
            int count =
                    overlapping.findOverlap(
                            probe.geometry(capsule),
                            probe.pose(capsule, centre),
                            geometry,
                            target.pose(shape, ORIGIN));
            var deepest = new Vector3d();
            for (int i = 0; i < count; i++) {
                int cooked = NativeArrayHelpers.getU32At(overlapping.getResults(), i);
                // Each triangle was cooked twice, once for each side.
                int first = 3 * (NativeArrayHelpers.getU32At(originals, cooked) / 2);
                Vector3d way =
                        escape(
                                map.transform(corner(mesh, first)).sub(centre),
                                map.transform(corner(mesh, first + 1)).sub(centre),
                                map.transform(corner(mesh, first + 2)).sub(centre),
                                capsule.half.x,
                                capsule.half.y - capsule.half.x);
                if (way.lengthSquared() > deepest.lengthSquared()) {
                    deepest = way;
                }
            }
            if (deepest.length() < TOUCHING) {
                break;
            }
            total.add(deepest);
        }
        return total;
    }

    private static Vector3d corner(Mesh mesh, int index) {
        int at = mesh.indices().get(index) * Mesh.STRIDE;
        FloatBuffer vertices = mesh.vertices();
        return new Vector3d(vertices.get(at), vertices.get(at + 1), vertices.get(at + 2));
    }

    /** For a capsule about the origin, whose axis reaches {@code straight} up and down. */
    private static Vector3d escape(
            Vector3d a, Vector3d b, Vector3d c, double radius, double straight) {
        var low = new Vector3d(0, -straight, 0);
        var high = new Vector3d(0, straight, 0);
        if (!Intersectiond.testLineSegmentTriangle(low, high, a, b, c, TOUCHING * TOUCHING)) {
            Vector3d away = shortestGap(low, high, a, b, c);
            double gap = away.length();
            if (gap > TOUCHING) {
                return away.mul(Math.max(0, radius - gap) / gap);
            }
        }
        // The axis passes through the triangle, so leave its plane on the side of the centre.
        Vector3d normal = b.sub(a).cross(c.sub(a)).normalize();
        if (normal.dot(a) > 0) {
            normal.negate();
        }
        return normal.mul(radius + straight * Math.abs(normal.y) + normal.dot(a));
    }

    /** From a triangle to a segment that does not pierce it: at an end, or else at an edge. */
    private static Vector3d shortestGap(
            Vector3d low, Vector3d high, Vector3d a, Vector3d b, Vector3d c) {
        var gaps = new ArrayList<Vector3d>();
        var near = new Vector3d();
        for (Vector3d end : List.of(low, high)) {
            Intersectiond.findClosestPointOnTriangle(a, b, c, end, near);
            gaps.add(end.sub(near, new Vector3d()));
        }
        List<Vector3d> corners = List.of(a, b, c);
        for (int i = 0; i < 3; i++) {
            Vector3d p = corners.get(i);
            Vector3d q = corners.get((i + 1) % 3);
            var onAxis = new Vector3d();
            Intersectiond.findClosestPointsLineSegments(
                    0, low.y, 0, 0, high.y, 0, p.x, p.y, p.z, q.x, q.y, q.z, onAxis, near);
            gaps.add(onAxis.sub(near));
        }
        return Collections.min(gaps, Comparator.comparingDouble(Vector3d::lengthSquared));
    }

    @Override
    public void close() {
        overlapping.destroy();
    }
}
