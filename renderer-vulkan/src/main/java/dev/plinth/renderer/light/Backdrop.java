package dev.plinth.renderer.light;

import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.PipelineSpec;
import java.util.List;

/** The sky and the ground, in one call. */
public final class Backdrop {
    private static final PipelineSpec DEPTH =
            new PipelineSpec(
                    "backdrop.vert",
                    null,
                    0,
                    List.of(),
                    PipelineSpec.Blend.NONE,
                    PipelineSpec.Depth.WRITE_CLAMPED,
                    false);
    private static final PipelineSpec COLOR =
            PipelineSpec.of("backdrop", List.of(), DEPTH.blend(), DEPTH.depth());

    private Backdrop() {}

    /** Best after the opaque meshes, so that it is shaded only where they leave it showing. */
    public static void draw(Encoder encoder) {
        encoder.cover(COLOR);
    }

    public static void drawDepth(Encoder encoder) {
        encoder.cover(DEPTH);
    }
}
