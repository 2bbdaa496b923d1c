package dev.plinth.renderer.light;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.graph.Pass;
import dev.plinth.renderer.graph.Target;
import dev.plinth.renderer.mesh.Selection;
import dev.plinth.renderer.scene.Camera;
import dev.plinth.renderer.scene.Effects;
import dev.plinth.renderer.scene.Shot;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** A frame's point and spot lights. Where there are too many, those nearest the camera count. */
public final class Lamps {
    private static final int UNIFORMS = 3;
    private static final int STORAGE = 3;
    private static final int SHADOWS_SLOT = 8;
    private static final int MASKS_SLOT = 9;
    private static final int LAMP_BYTES = 80;
    private static final int NONE = -1;

    /** As in lamps.glsl. */
    private static final float NEAR = 0.05f;

    private static final int MOST_MASKS = 12;
    private static final int MASK_TEXELS = 384;
    private static final PipelineSpec MASK =
            PipelineSpec.fullScreen("mask.frag", PipelineSpec.Blend.NONE);

    /** In the order of onCube in lamps.glsl. */
    private static final List<Quaternionfc> FACES =
            List.of(face(0, -1), face(0, 0), face(0, 1), face(0, 2), face(-1, 0), face(1, 0));

    private final Shot shot;
    private final Selection casters;
    private final List<Lamp> seen = new ArrayList<>();
    private final List<Sampled> masks = new ArrayList<>();
    private final int shadowTexels;
    private final ShadowAtlas shadows;
    private int shadowed;

    /** Set by lamps out of sight too, so that turning round builds no pipeline. */
    private int effects;

    private Lamps(Shot shot, Selection casters) {
        this.shot = shot;
        this.casters = casters;
        shadowTexels = shot.quality().shadowTexels() / 3;
        shadows = new ShadowAtlas(shadowTexels);
    }

    public static void light(Shot shot, Selection casters, Pass scene, Encoder encoder) {
        var lamps = new Lamps(shot, casters);
        shot.view().layers().forEach(lamps::gather);
        lamps.bind(scene, encoder);
    }

    private void gather(Layer layer) {
        Vector3f origin = shot.camera().relative(layer.origin());
        layer.forEachLight(
                (position, rotation, light) -> {
                    effects |=
                            Effects.LAMPS
                                    | (light.shadows() && shadowTexels > 0
                                            ? Effects.LAMP_SHADOWS
                                            : 0)
                                    | (light.mask() != null ? Effects.LAMP_MASKS : 0);
                    Lamp lamp =
                            Lamp.of(
                                    light,
                                    position.add(origin, new Vector3f()),
                                    new Quaternionf(rotation));
                    if (Float.isFinite(lamp.position().lengthSquared())
                            && shot.camera().sees(lamp.centre(), lamp.radius())) {
                        seen.add(lamp);
                    }
                });
    }

    private void bind(Pass scene, Encoder encoder) {
        seen.sort(Comparator.comparingDouble(lamp -> lamp.position().lengthSquared()));
        List<Lamp> lamps = seen.subList(0, Math.min(seen.size(), Clusters.MOST_LAMPS));
        GpuFrame.Slice values = shot.frame().scratch(Math.max(1, lamps.size()) * LAMP_BYTES);
        FloatBuffer floats = values.bytes().asFloatBuffer();
        for (Lamp lamp : lamps) {
            lamp.write(floats, shadowOf(lamp), maskOf(lamp), shadowTexels);
        }
        encoder.storage(STORAGE, values);
        encoder.uniforms(UNIFORMS, Clusters.of(lamps, shot.camera(), shot.frame()));
        int rows = (effects & Effects.LAMP_SHADOWS) != 0 ? shot.quality().shadowLamps() : 0;
        scene.compares(SHADOWS_SLOT, shadows.draw(shot.graph(), "lamp shadows", FACES.size(), rows))
                .effects(effects);
        if (!masks.isEmpty()) {
            scene.reads(MASKS_SLOT, drawMasks());
        }
    }

    private int shadowOf(Lamp lamp) {
        if (!lamp.light().shadows() || shadowed == shot.quality().shadowLamps()) {
            return NONE;
        }
        Selection near = casters.near(lamp.centre(), lamp.radius());
        boolean cube = lamp.shadowSpread() == 0;
        float spread = cube ? 1 : lamp.shadowSpread();
        for (int face = 0; face < (cube ? FACES.size() : 1); face++) {
            var turn = new Quaternionf(lamp.rotation());
            Matrix4f toClip =
                    Camera.perspective(spread, spread, NEAR)
                            .rotate((cube ? turn.mul(FACES.get(face)) : turn).conjugate())
                            .translate(lamp.position().negate(new Vector3f()));
            shadows.add(face, shadowed, near.shadows(toClip, false));
        }
        return shadowed++;
    }

    private int maskOf(Lamp lamp) {
        Texture texture = lamp.light().mask();
        Sampled mask = texture == null ? null : shot.texture(texture, true);
        if (mask == null) {
            return NONE;
        }
        if (masks.size() < MOST_MASKS && !masks.contains(mask)) {
            masks.add(mask);
        }
        return masks.indexOf(mask);
    }

    /**
     * Side by side in one target, so that any lamp can have any mask without descriptor indexing.
     */
    private Target drawMasks() {
        Target atlas =
                shot.graph()
                        .target(
                                "masks",
                                new Size(masks.size() * MASK_TEXELS, MASK_TEXELS),
                                Target.SRGB);
        shot.graph()
                .pass()
                .writes(atlas)
                .draws(
                        encoder -> {
                            for (int i = 0; i < masks.size(); i++) {
                                encoder.viewport(i * MASK_TEXELS, 0, MASK_TEXELS, MASK_TEXELS);
                                encoder.texture(0, masks.get(i));
                                encoder.cover(MASK);
                            }
                        });
        return atlas;
    }

    private static Quaternionfc face(int quartersAboutX, int quartersAboutY) {
        float quarter = (float) (Math.PI / 2);
        return new Quaternionf().rotationYXZ(quartersAboutY * quarter, quartersAboutX * quarter, 0);
    }
}
