package dev.plinth.renderer.gpu;

import java.util.List;

/**
 * What sets one pipeline apart from another. All cull back faces, take depth as greater for nearer,
 * and leave the viewport, the scissor and the winding to each pass.
 *
 * @param shader names a .vert and a .frag file
 * @param variant the fragment shader's specialization constant 0
 * @param inputs the vertex buffers, in binding order; locations count on from one to the next
 */
public record PipelineSpec(
        String shader, int variant, List<VertexInput> inputs, Mode mode, Attachments attachments) {
    /** How fragments meet what is already drawn. */
    public enum Mode {
        OPAQUE,
        /** Mixed by alpha; writes no depth. */
        BLENDED,
        /** Opaque, and never clipped for being too near or too far. */
        BACKDROP
    }

    /** A tightly packed buffer of float vectors, given by their lengths. */
    public record VertexInput(boolean perInstance, List<Integer> vectors) {}

    /** The formats and the sample count that are drawn to. */
    public record Attachments(int colorFormat, int depthFormat, int samples) {}
}
