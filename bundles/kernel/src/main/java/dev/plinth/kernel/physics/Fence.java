package dev.plinth.kernel.physics;

import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.SceneBounds;
import dev.plinth.api.scene.SceneManifest;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a scene's colliders to its own land, by the Unity client's rule: one whose box leaves the
 * scene's bounds is off as a whole.
 */
public final class Fence {
    private static final float MARGIN = 0.05f;

    /** How far a box may stick out besides, on each side, if it is wide enough. */
    private static final float LEEWAY = 0.15f;

    private static final Extent UNIT = new Extent(new Vector3f(), new Vector3f(0.5f));
    private static final Extent SHEET = new Extent(new Vector3f(), new Vector3f(0.5f, 0.5f, 0));

    private final @Nullable SceneBounds bounds;
    private final Map<Mesh, Extent> meshes = new WeakHashMap<>();
    private final Vector3f centre = new Vector3f();
    private final Vector3f half = new Vector3f();

    private record Extent(Vector3fc centre, Vector3fc half) {
        static Extent of(Mesh mesh) {
            var low = new Vector3f(Float.POSITIVE_INFINITY);
            var high = new Vector3f(Float.NEGATIVE_INFINITY);
            var vertex = new Vector3f();
            FloatBuffer vertices = mesh.vertices();
            for (int i = 0; i < vertices.limit(); i += Mesh.STRIDE) {
                vertex.set(vertices.get(i), vertices.get(i + 1), vertices.get(i + 2));
                low.min(vertex);
                high.max(vertex);
            }
            return new Extent(high.add(low, vertex).div(2), high.sub(low).div(2));
        }
    }

    public Fence(SceneManifest manifest) {
        bounds = SceneBounds.of(manifest).orElse(null);
    }

    /** Whether a geometry, placed in the scene by this matrix, may collide. */
    public boolean admits(Geometry geometry, Matrix4x3fc matrix) {
        // Other players go where they like.
        if (bounds == null || geometry instanceof Geometry.Capsule) {
            return true;
        }
        Extent extent = extentOf(geometry);
        matrix.transformPosition(extent.centre(), centre);
        half.set(
                reach(geometry, extent.half(), matrix.m00(), matrix.m10(), matrix.m20()),
                reach(geometry, extent.half(), matrix.m01(), matrix.m11(), matrix.m21()),
                reach(geometry, extent.half(), matrix.m02(), matrix.m12(), matrix.m22()));
        float slack = MARGIN + Math.min(LEEWAY, Math.min(half.x, half.z) / 2);
        return centre.y + half.y <= bounds.height() + MARGIN
                && centre.x - half.x >= bounds.minX() - slack
                && centre.x + half.x <= bounds.maxX() + slack
                && centre.z - half.z >= bounds.minZ() - slack
                && centre.z + half.z <= bounds.maxZ() + slack;
    }

    private Extent extentOf(Geometry geometry) {
        return switch (geometry) {
            case Geometry.Triangles(Mesh mesh) -> meshes.computeIfAbsent(mesh, Extent::of);
            case Geometry.Cylinder(float top, float bottom) -> {
                float radius = Math.max(Math.abs(top), Math.abs(bottom));
                yield new Extent(UNIT.centre(), new Vector3f(radius, 0.5f, radius));
            }
            case Geometry.Plane _ -> SHEET;
            default -> UNIT;
        };
    }

    /** How far it extends along one of the scene's axes, given that row of its matrix. */
    private static float reach(Geometry geometry, Vector3fc half, float x, float y, float z) {
        float alongX = Math.abs(x) * half.x();
        float alongY = Math.abs(y) * half.y();
        float alongZ = Math.abs(z) * half.z();
        return switch (geometry) {
            case Geometry.Sphere _ -> Vector3f.length(alongX, alongY, alongZ);
            case Geometry.Cylinder _ -> Vector3f.length(alongX, 0, alongZ) + alongY;
            default -> alongX + alongY + alongZ;
        };
    }
}
