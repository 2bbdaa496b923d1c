package dev.plinth.renderer.light;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Sky;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.graph.Pass;
import dev.plinth.renderer.graph.Target;
import dev.plinth.renderer.scene.Effects;
import dev.plinth.renderer.scene.Shot;

/** The sky as surfaces of each roughness mirror it: the map of environment.glsl. */
public final class Environment {
    private static final int SLOT = 6;
    private static final int LEVELS = 6;
    private static final int TEXELS = 128;
    private static final PipelineSpec BLURRED =
            PipelineSpec.fullScreen("environment.frag", PipelineSpec.Blend.NONE);

    private final Target map;
    private long drawnStep = Long.MIN_VALUE;
    private Sky.Air drawnAir = Sky.Air.USUAL;

    public Environment(Lifetime lifetime) {
        map =
                lifetime.own(
                        Target.lasting(
                                "environment", new Size(LEVELS * TEXELS, TEXELS), Target.HDR));
    }

    /** Draws the map anew if the sky has changed. */
    public void light(Shot shot, Daylight daylight, Pass scene) {
        if (!shot.quality().polished()) {
            return;
        }
        if (drawnStep != daylight.step() || !drawnAir.equals(daylight.air())) {
            drawnAir = daylight.air();
            drawnStep = daylight.step();
            shot.graph()
                    .pass()
                    .writes(map)
                    .draws(
                            encoder -> {
                                encoder.viewport(0, 0, TEXELS, TEXELS);
                                encoder.cover(BLURRED.withVariant(1));
                                encoder.viewport(TEXELS, 0, (LEVELS - 1) * TEXELS, TEXELS);
                                encoder.cover(BLURRED);
                            });
        }
        scene.reads(SLOT, map).effects(Effects.RICH_SKY);
    }
}
