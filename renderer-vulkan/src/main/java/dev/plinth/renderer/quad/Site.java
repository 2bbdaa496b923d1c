package dev.plinth.renderer.quad;

import dev.plinth.api.render.SceneBounds;
import dev.plinth.renderer.scene.Camera;
import java.nio.FloatBuffer;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A scene, or the place of something that is in none, measured from the camera. */
final class Site {
    private static final float FAR = 1e6f;

    /** What lies on a scene's very edge is still drawn. */
    private static final float MARGIN = 0.05f;

    final Vector3f origin;
    private final Vector3f low = new Vector3f(-FAR);
    private final Vector3f high = new Vector3f(FAR);

    Site(Vector3dc corner, Optional<SceneBounds> limits, Camera camera) {
        origin = camera.relative(corner);
        limits.ifPresent(
                bounds -> {
                    low.set(bounds.minX() - MARGIN, -FAR, bounds.minZ() - MARGIN).add(origin);
                    high.set(
                                    bounds.maxX() + MARGIN,
                                    bounds.height() + MARGIN,
                                    bounds.maxZ() + MARGIN)
                            .add(origin);
                });
    }

    boolean seenBy(Camera camera) {
        Vector3f centre = low.lerp(high, 0.5f, new Vector3f());
        return camera.frustum()
                .sees(
                        centre.x,
                        centre.y,
                        centre.z,
                        high.x - centre.x,
                        high.y - centre.y,
                        high.z - centre.z);
    }

    float distance() {
        return new Vector3f().max(low).min(high).length();
    }

    /** The push constants of placed.glsl, for things that this matrix places in the scene. */
    float[] constants(Matrix4x3fc matrix) {
        float[] values = new float[24];
        new Matrix4x3f(matrix).translateLocal(origin).get4x4(values);
        FloatBuffer.wrap(values)
                .position(16)
                .put(low.x)
                .put(low.z)
                .put(high.x)
                .put(high.z)
                .put(high.y);
        return values;
    }
}
