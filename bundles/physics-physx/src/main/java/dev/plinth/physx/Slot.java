package dev.plinth.physx;

import java.lang.foreign.Arena;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import physx.common.PxQuat;
import physx.common.PxRefCounted;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMesh;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxMeshScale;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshGeometry;

/** Native memory for one side of an exact test, so that a body needs none of its own. */
final class Slot {
    /** More than any of PhysX's small structures takes. */
    private static final int BYTES = 256;

    private final long geometry;
    private final long scale;
    private final long vector;
    private final long quaternion;
    private final long transform;

    Slot(Arena arena) {
        geometry = reserve(arena);
        scale = reserve(arena);
        vector = reserve(arena);
        quaternion = reserve(arena);
        transform = reserve(arena);
    }

    static long reserve(Arena arena) {
        return arena.allocate(BYTES, 16).address();
    }

    static PxVec3 vector(long address, Vector3dc value) {
        return PxVec3.createAt(address, (float) value.x(), (float) value.y(), (float) value.z());
    }

    /** Null if the shape's mesh is unusable. */
    @Nullable PxGeometry geometry(Shape shape) {
        Vector3d size = shape.stretch.scale;
        float x = (float) size.x / 2;
        float y = (float) size.y / 2;
        return switch (shape.kind) {
            case BOX -> PxBoxGeometry.createAt(geometry, x, y, (float) size.z / 2);
            case SPHERE -> PxSphereGeometry.createAt(geometry, x);
            case CAPSULE -> PxCapsuleGeometry.createAt(geometry, x, y);
            case HULL, TRIANGLES -> mesh(shape.model.cooked(), shape.stretch);
        };
    }

    private @Nullable PxGeometry mesh(@Nullable PxRefCounted cooked, Stretch stretch) {
        // PhysX turns a vertex by this rotation before it scales it, and back afterwards.
        PxQuat toAxes = quaternion(stretch.axes.conjugate(new Quaterniond()));
        var meshScale = PxMeshScale.createAt(scale, vector(vector, stretch.scale), toAxes);
        return switch (cooked) {
            case PxConvexMesh hull -> PxConvexMeshGeometry.createAt(geometry, hull, meshScale);
            case PxTriangleMesh triangles ->
                    PxTriangleMeshGeometry.createAt(geometry, triangles, meshScale);
            case null, default -> null;
        };
    }

    PxTransform pose(Shape shape, Vector3dc position) {
        return PxTransform.createAt(
                transform, vector(vector, position), quaternion(shape.stretch.rotation));
    }

    private PxQuat quaternion(Quaterniond value) {
        return PxQuat.createAt(
                quaternion, (float) value.x, (float) value.y, (float) value.z, (float) value.w);
    }
}
