package dev.plinth.renderer.post;

import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.graph.FrameGraph;
import dev.plinth.renderer.graph.Target;

/** Turns the scene's linear light into the picture: bloom, then tone mapping. */
public final class Darkroom {
    /** The widest halo is blurred at this height, so it covers as much of a picture of any size. */
    private static final int SMALLEST_HEIGHT = 20;

    private static final float STRENGTH = 0.2f;

    // The variants of bloom.frag.
    private static final PipelineSpec PICK =
            PipelineSpec.fullScreen("bloom.frag", PipelineSpec.Blend.NONE);
    private static final PipelineSpec SHRINK = PICK.withVariant(1);
    private static final PipelineSpec SPREAD =
            PipelineSpec.fullScreen("bloom.frag", PipelineSpec.Blend.ADD).withVariant(2);

    private static final PipelineSpec DEVELOP =
            PipelineSpec.fullScreen("develop.frag", PipelineSpec.Blend.NONE);

    private Darkroom() {}

    public static Target develop(FrameGraph graph, Target scene) {
        Target bloom = bloom(graph, scene, PICK);
        Target picture = graph.target("picture", scene.size(), Target.SRGB);
        graph.pass()
                .reads(0, scene)
                .reads(1, bloom)
                .writes(picture)
                .draws(
                        encoder -> {
                            encoder.constants(STRENGTH);
                            encoder.cover(DEVELOP);
                        });
        return picture;
    }

    /** Halves a picture, and adds to the half its own bloom. */
    private static Target bloom(FrameGraph graph, Target source, PipelineSpec shrink) {
        Target half = graph.target("bloom", Target.shrunk(source.size(), 2), Target.HDR);
        graph.pass().reads(0, source).writes(half).draws(encoder -> encoder.cover(shrink));
        if (half.size().height() > SMALLEST_HEIGHT) {
            Target wider = bloom(graph, half, SHRINK);
            graph.pass().reads(0, wider).writes(half).draws(encoder -> encoder.cover(SPREAD));
        }
        return half;
    }
}
