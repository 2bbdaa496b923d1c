package dev.plinth.renderer.scene;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.View;
import dev.plinth.renderer.gpu.GpuFrame;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One frame's point of view. Everything is drawn relative to the camera's position, so floats stay
 * exact far from the world's origin. Depth is 1 at the near plane and falls to 0 at infinity.
 */
public final class Camera {
    /** The slot of the block in camera.glsl. */
    public static final int UNIFORMS = 0;

    private static final int UNIFORM_BYTES = 144;
    private static final float NEAR = 0.1f;

    /** The ground's pattern repeats over this many metres. */
    private static final double GROUND_PERIOD = 4096;

    private final Size size;
    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private final Matrix4f toClip;
    private final Frustum frustum;
    private final float halfWidth;
    private final float halfHeight;

    public Camera(View view, Size size) {
        this.size = size;
        position.set(view.camera().position());
        rotation.set(view.camera().rotation()).normalize();
        halfHeight = (float) Math.tan(view.fieldOfView() / 2);
        halfWidth = halfHeight * size.width() / size.height();
        toClip =
                perspective(halfWidth, halfHeight, NEAR)
                        .rotate(rotation.conjugate(new Quaternionf()));
        frustum = new Frustum(toClip);
    }

    /** Looks along +Z, and sees this far to each side at a distance of 1. */
    public static Matrix4f perspective(float halfWidth, float halfHeight, float near) {
        // Vulkan's Y points down.
        return new Matrix4f()
                .zero()
                .m00(1 / halfWidth)
                .m11(-1 / halfHeight)
                .m23(1)
                .m32(near)
                .determineProperties();
    }

    /** Of the picture, in pixels. */
    public Size size() {
        return size;
    }

    public Vector3dc position() {
        return position;
    }

    public Quaternionfc rotation() {
        return rotation;
    }

    public Matrix4fc toClip() {
        return toClip;
    }

    public Frustum frustum() {
        return frustum;
    }

    /** How far it sees to the right at a distance of 1. */
    public float halfWidth() {
        return halfWidth;
    }

    /** How far it sees upwards at a distance of 1. */
    public float halfHeight() {
        return halfHeight;
    }

    /** Where a point of the world, such as a scene's origin, lies from the camera. */
    public Vector3f relative(Vector3dc point) {
        return new Vector3f(
                (float) (point.x() - position.x),
                (float) (point.y() - position.y),
                (float) (point.z() - position.z));
    }

    /** Whether any of a sphere, placed relative to the camera, can be in the picture. */
    public boolean sees(Vector3fc centre, float radius) {
        return frustum.sees(centre.x(), centre.y(), centre.z(), radius, radius, radius);
    }

    public GpuFrame.Slice uniforms(GpuFrame frame) {
        GpuFrame.Slice block = frame.scratch(UNIFORM_BYTES);
        block.bytes()
                .asFloatBuffer()
                .put(toClip.get(new float[16]))
                .put(axis(halfWidth, 0, 0))
                .put(axis(0, -halfHeight, 0))
                .put(axis(0, 0, 1))
                .put(wrapped(position.x))
                .put((float) position.y)
                .put(wrapped(position.z))
                .put(NEAR)
                .put((float) size.width())
                .put((float) size.height());
        return block;
    }

    private static float wrapped(double coordinate) {
        return (float) Math.IEEEremainder(coordinate, GROUND_PERIOD);
    }

    private float[] axis(float x, float y, float z) {
        Vector3f turned = new Vector3f(x, y, z).rotate(rotation);
        return new float[] {turned.x, turned.y, turned.z, 0};
    }
}
