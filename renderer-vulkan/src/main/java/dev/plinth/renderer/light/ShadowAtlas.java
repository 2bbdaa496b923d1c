package dev.plinth.renderer.light;

import dev.plinth.api.asset.Size;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.graph.FrameGraph;
import dev.plinth.renderer.graph.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Square shadow maps, side by side in one target. */
final class ShadowAtlas {
    private final int texels;
    private final List<Consumer<Encoder>> squares = new ArrayList<>();

    /** Takes the side of a square. */
    ShadowAtlas(int texels) {
        this.texels = texels;
    }

    void add(int column, int row, Consumer<Encoder> casters) {
        squares.add(
                encoder -> {
                    encoder.viewport(column * texels, row * texels, texels, texels);
                    casters.accept(encoder);
                });
    }

    /**
     * Adds its pass. Shaders need a map even where they do not read it, so no rows give a texel.
     */
    Target draw(FrameGraph graph, String name, int columns, int rows) {
        Target target =
                graph.target(
                        name,
                        rows == 0 ? new Size(1, 1) : new Size(columns * texels, rows * texels),
                        Target.DEPTH);
        graph.pass()
                .writes(target)
                .draws(encoder -> squares.forEach(square -> square.accept(encoder)));
        return target;
    }
}
