package dev.plinth.renderer.scene;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.View;
import java.nio.ByteBuffer;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * One frame's point of view. Everything is drawn relative to the camera's position, so floats stay
 * exact far from the world's origin. Depth is 1 at the near plane and falls to 0 at infinity.
 */
final class Camera {
    /** The size of the block in shaders/camera.glsl. */
    static final int UNIFORM_BYTES = 128;

    private static final float NEAR = 0.1f;

    /** The ground's pattern repeats over this many metres. */
    private static final double GROUND_PERIOD = 256;

    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private final Matrix4f toClip = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private final float halfWidth;
    private final float halfHeight;

    Camera(View view, Size size) {
        position.set(view.camera().position());
        rotation.set(view.camera().rotation()).normalize();
        halfHeight = (float) Math.tan(view.fieldOfView() / 2);
        halfWidth = halfHeight * size.width() / size.height();
        // Vulkan's Y points down.
        toClip.zero()
                .m00(1 / halfWidth)
                .m11(-1 / halfHeight)
                .m23(1)
                .m32(NEAR)
                .determineProperties();
        toClip.rotate(rotation.conjugate(new Quaternionf()));
        frustum.set(toClip, false);
    }

    Vector3dc position() {
        return position;
    }

    /**
     * Whether any of a sphere about a matrix's origin can be in the picture, however it is
     * stretched.
     */
    boolean sees(Matrix4x3fc toCamera, float radius) {
        float x = radius * Vector3f.length(toCamera.m00(), toCamera.m10(), toCamera.m20());
        float y = radius * Vector3f.length(toCamera.m01(), toCamera.m11(), toCamera.m21());
        float z = radius * Vector3f.length(toCamera.m02(), toCamera.m12(), toCamera.m22());
        return x + y + z > 0
                && frustum.testAab(
                        toCamera.m30() - x,
                        toCamera.m31() - y,
                        toCamera.m32() - z,
                        toCamera.m30() + x,
                        toCamera.m31() + y,
                        toCamera.m32() + z);
    }

    void writeUniforms(ByteBuffer block) {
        block.asFloatBuffer()
                .put(toClip.get(new float[16]))
                .put(axis(halfWidth, 0, 0))
                .put(axis(0, -halfHeight, 0))
                .put(axis(0, 0, 1))
                .put((float) (position.x % GROUND_PERIOD))
                .put((float) position.y)
                .put((float) (position.z % GROUND_PERIOD))
                .put(NEAR);
    }

    private float[] axis(float x, float y, float z) {
        Vector3f turned = new Vector3f(x, y, z).rotate(rotation);
        return new float[] {turned.x, turned.y, turned.z, 0};
    }
}
