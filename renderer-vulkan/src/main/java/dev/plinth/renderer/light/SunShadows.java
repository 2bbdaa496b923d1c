package dev.plinth.renderer.light;

import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.graph.Pass;
import dev.plinth.renderer.mesh.Selection;
import dev.plinth.renderer.scene.Camera;
import dev.plinth.renderer.scene.Effects;
import dev.plinth.renderer.scene.Shot;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cascades: ever wider squares ahead of the camera, as the sun sees them. */
public final class SunShadows {
    private static final int UNIFORMS = 2;
    private static final int UNIFORM_BYTES = 144;
    private static final int SLOT = 7;
    private static final int MOST = 4;

    /** The maps' depth spans this far from the camera, towards the sun and away from it. */
    private static final float DEPTH_METRES = 600;

    /** How far ahead of the camera a square's centre is, as a share of how far it reaches. */
    private static final float LEAD = 0.6f;

    private SunShadows() {}

    public static void cast(
            Shot shot, Daylight daylight, Selection casters, Pass scene, Encoder encoder) {
        List<Integer> reaches = shot.quality().cascades();
        int texels = shot.quality().shadowTexels();
        Matrix4f toSun = axesOf(daylight.toLight());
        GpuFrame.Slice block = shot.frame().scratch(UNIFORM_BYTES);
        FloatBuffer floats = block.bytes().asFloatBuffer().put(toSun.get(new float[16]));
        var atlas = new ShadowAtlas(texels);
        var square = new Vector3f();
        for (int i = 0; i < MOST; i++) {
            if (i < reaches.size()) {
                square = squareOf(shot.camera(), toSun, (float) reaches.get(i), texels);
                Matrix4f toClip =
                        new Matrix4f()
                                .scaling(1 / square.z, 1 / square.z, 1)
                                .translate(-square.x, -square.y, 0)
                                .mul(toSun);
                atlas.add(i % 2, i / 2, casters.shadows(toClip, true));
            }
            Daylight.put(floats, square, 0);
        }
        floats.put(reaches.size() - 1f).put((float) texels);
        encoder.uniforms(UNIFORMS, block);
        scene.compares(
                        SLOT,
                        atlas.draw(shot.graph(), "sun shadows", 2, Math.ceilDiv(reaches.size(), 2)))
                .effects(reaches.isEmpty() ? 0 : Effects.SUN_SHADOWS);
    }

    /** To metres right and down, and to depth. The sun is never straight overhead. */
    private static Matrix4f axesOf(Vector3fc toLight) {
        return new Matrix4f()
                .translation(0, 0, 0.5f)
                .scale(1, -1, -0.5f / DEPTH_METRES)
                .lookAtLH(0, 0, 0, -toLight.x(), -toLight.y(), -toLight.z(), 0, 1, 0);
    }

    /** Its centre and its reach. It lies on whole texels of the world, so that edges hold still. */
    private static Vector3f squareOf(Camera camera, Matrix4f toSun, float reach, int texels) {
        double texel = 2.0 * reach / texels;
        Vector3d eye = camera.position().mulDirection(toSun, new Vector3d());
        Vector3f lead =
                new Vector3f(0, 0, LEAD * reach).rotate(camera.rotation()).mulDirection(toSun);
        return new Vector3f(
                (float) (Math.rint((eye.x + lead.x) / texel) * texel - eye.x),
                (float) (Math.rint((eye.y + lead.y) / texel) * texel - eye.y),
                reach);
    }
}
