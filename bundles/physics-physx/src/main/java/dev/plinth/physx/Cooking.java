package dev.plinth.physx;

import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Mesh;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxRefCounted;
import physx.common.PxTolerancesScale;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.support.PxU8Ptr;

/** Turns geometry into PhysX's meshes: a convex hull for a primitive, or else the triangles. */
final class Cooking {
    /** As many as a cylinder is drawn with. */
    private static final int CYLINDER_SIDES = 50;

    /** A hull may have 255 faces. */
    private static final int SPHERE_SIDES = 20;

    private static final int SPHERE_BANDS = 12;

    private Cooking() {}

    static @Nullable PxRefCounted cook(Geometry geometry) {
        var tolerances = new PxTolerancesScale();
        var params = new PxCookingParams(tolerances);
        try (Arena arena = Arena.ofConfined()) {
            return geometry instanceof Geometry.Triangles(Mesh mesh)
                    ? triangles(mesh, params, arena)
                    : hull(corners(geometry), params, arena);
        } finally {
            params.destroy();
            tolerances.destroy();
        }
    }

    private static @Nullable PxRefCounted triangles(
            Mesh mesh, PxCookingParams params, Arena arena) {
        var desc =
                PxTriangleMeshDesc.createAt(
                        arena.allocate(PxTriangleMeshDesc.SIZEOF, 16).address());
        point(desc.getPoints(), copy(mesh.vertices(), arena), Mesh.STRIDE * Float.BYTES);
        point(desc.getTriangles(), copy(bothSides(mesh.indices()), arena), 3 * Integer.BYTES);
        return PxTopLevelFunctions.CreateTriangleMesh(params, desc);
    }

    /**
     * Each triangle and its back. PhysX has a flag for two-sided meshes, but with it a capsule that
     * comes from behind stops late.
     */
    private static IntBuffer bothSides(IntBuffer indices) {
        var both = IntBuffer.allocate(2 * indices.limit());
        while (indices.hasRemaining()) {
            int a = indices.get();
            int b = indices.get();
            int c = indices.get();
            both.put(a).put(b).put(c).put(a).put(c).put(b);
        }
        return both.flip();
    }

    private static @Nullable PxRefCounted hull(
            List<Vector3f> corners, PxCookingParams params, Arena arena) {
        var points = FloatBuffer.allocate(3 * corners.size());
        corners.forEach(corner -> points.put(corner.x).put(corner.y).put(corner.z));
        var desc = PxConvexMeshDesc.createAt(arena.allocate(PxConvexMeshDesc.SIZEOF, 16).address());
        point(desc.getPoints(), copy(points.flip(), arena), 3 * Float.BYTES);
        desc.getFlags().raise(PxConvexFlagEnum.eCOMPUTE_CONVEX);
        return PxTopLevelFunctions.CreateConvexMesh(params, desc);
    }

    private static MemorySegment copy(Buffer values, Arena arena) {
        MemorySegment source = MemorySegment.ofBuffer(values);
        // PhysX reads vectors four floats at a time, and so past the last one.
        return arena.allocate(source.byteSize() + Float.BYTES, 16)
                .copyFrom(source)
                .asSlice(0, source.byteSize());
    }

    private static void point(PxBoundedData field, MemorySegment data, int stride) {
        field.setData(PxU8Ptr.wrapPointer(data.address()));
        field.setStride(stride);
        field.setCount((int) (data.byteSize() / stride));
    }

    private static List<Vector3f> corners(Geometry geometry) {
        var corners = new ArrayList<Vector3f>();
        switch (geometry) {
            case Geometry.Cylinder(float top, float bottom) -> {
                ring(corners, top, 0.5, CYLINDER_SIDES);
                ring(corners, bottom, -0.5, CYLINDER_SIDES);
            }
            case Geometry.Sphere _ -> {
                for (int band = 0; band <= SPHERE_BANDS; band++) {
                    double angle = Math.PI * band / SPHERE_BANDS;
                    ring(corners, Math.sin(angle) / 2, Math.cos(angle) / 2, SPHERE_SIDES);
                }
            }
            default -> {
                for (int i = 0; i < 8; i++) {
                    corners.add(new Vector3f(i & 1, (i >> 1) & 1, i >> 2).sub(0.5f, 0.5f, 0.5f));
                }
            }
        }
        return corners;
    }

    private static void ring(List<Vector3f> corners, double radius, double y, int sides) {
        int count = radius < Stretch.SMALLEST ? 1 : sides;
        for (int i = 0; i < count; i++) {
            double angle = Math.TAU * i / sides;
            corners.add(new Vector3f().set(radius * Math.cos(angle), y, radius * Math.sin(angle)));
        }
    }
}
