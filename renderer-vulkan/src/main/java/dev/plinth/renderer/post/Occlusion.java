package dev.plinth.renderer.post;

import dev.plinth.api.asset.Size;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.graph.FrameGraph;
import dev.plinth.renderer.graph.Pass;
import dev.plinth.renderer.graph.Target;
import dev.plinth.renderer.light.Backdrop;
import dev.plinth.renderer.mesh.Selection;
import dev.plinth.renderer.scene.Effects;
import dev.plinth.renderer.scene.Shot;

/** Ambient occlusion, worked out from the picture's depth before the scene is shaded. */
public final class Occlusion {
    private static final int SLOT = 10;
    private static final PipelineSpec SAMPLE =
            PipelineSpec.fullScreen("occlusion.frag", PipelineSpec.Blend.NONE);
    private static final PipelineSpec BLUR =
            PipelineSpec.fullScreen("occlusion-blur.frag", PipelineSpec.Blend.NONE);

    private Occlusion() {}

    public static void darken(Shot shot, Selection seen, Pass scene) {
        int step = shot.quality().occlusionStep();
        if (step == 0) {
            return;
        }
        FrameGraph graph = shot.graph();
        Size size = Target.shrunk(shot.camera().size(), step);
        Target depth = graph.target("occlusion depth", size, Target.DEPTH);
        Target noisy = graph.target("noisy occlusion", size, Target.TWO_NUMBERS);
        Target smooth = graph.target("occlusion", size, Target.TWO_NUMBERS);
        graph.pass().writes(depth).draws(seen.depth(shot.camera()).andThen(Backdrop::drawDepth));
        graph.pass().reads(0, depth).writes(noisy).draws(encoder -> encoder.cover(SAMPLE));
        graph.pass().reads(0, noisy).writes(smooth).draws(encoder -> encoder.cover(BLUR));
        scene.reads(SLOT, smooth).effects(Effects.OCCLUSION);
    }
}
