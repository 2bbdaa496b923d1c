package dev.plinth.renderer.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pass chooses of a pipeline. Depth is greater for nearer.
 *
 * @param vertex a file of /shaders
 * @param fragment another, or null to draw depth alone
 * @param variant both shaders' specialization constant 0
 * @param inputs the vertex buffers, in binding order; locations count on from one to the next
 * @param lines whether each two vertices are a line, rather than each three a triangle
 */
public record PipelineSpec(
        String vertex,
        @Nullable String fragment,
        int variant,
        List<VertexInput> inputs,
        Blend blend,
        Depth depth,
        boolean lines) {
    /**
     * How a colour with straight alpha meets what is already drawn. In the scene's picture, alpha
     * ends up as the share of a pixel that is shown exactly, without tone mapping.
     */
    public enum Blend {
        NONE,
        /** Mixed by alpha, and shown exactly. */
        ALPHA,
        /** Mixed by alpha, and tone mapped. */
        ALPHA_LIT,
        /** Added, after being scaled by alpha. */
        ADD,
        MULTIPLY
    }

    /** What is done with depth. */
    public enum Depth {
        IGNORE,
        TEST,
        WRITE,
        /** Written, and never clipped for being too near or too far. */
        WRITE_CLAMPED
    }

    /** A tightly packed buffer of float vectors, given by their lengths. */
    public record VertexInput(boolean perInstance, List<Integer> vectors) {}

    /** Triangles from NAME.vert and NAME.frag. */
    public static PipelineSpec of(String name, List<VertexInput> inputs, Blend blend, Depth depth) {
        return new PipelineSpec(name + ".vert", name + ".frag", 0, inputs, blend, depth, false);
    }

    /** One triangle that covers the picture, and gives its fragment shader {@code uv}. */
    public static PipelineSpec fullScreen(String fragment, Blend blend) {
        return new PipelineSpec("screen.vert", fragment, 0, List.of(), blend, Depth.IGNORE, false);
    }

    public PipelineSpec withVariant(int other) {
        return new PipelineSpec(vertex, fragment, other, inputs, blend, depth, lines);
    }

    public PipelineSpec asLines() {
        return new PipelineSpec(vertex, fragment, variant, inputs, blend, depth, true);
    }
}
