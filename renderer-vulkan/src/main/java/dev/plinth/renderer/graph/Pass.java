package dev.plinth.renderer.graph;

import dev.plinth.renderer.gpu.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drawing, with what it reads and writes. The frame's first pass to write a target finds it cleared
 * to zero, or an sRGB one to opaque black.
 */
public final class Pass {
    final List<Read> reads = new ArrayList<>();
    @Nullable Target color;
    @Nullable Target resolved;
    @Nullable Target depth;
    int effects;
    Consumer<Encoder> drawing = _ -> {};

    record Read(int slot, Target target, boolean compares) {}

    /** Samples a target as {@code TEXTURE(slot)}. */
    public Pass reads(int slot, Target target) {
        reads.add(new Read(slot, target, false));
        return this;
    }

    /** Samples a depth target as a {@code sampler2DShadow}. */
    public Pass compares(int slot, Target target) {
        reads.add(new Read(slot, target, true));
        return this;
    }

    /** Draws to a target: as its depth if it has that format, and otherwise as its colour. */
    public Pass writes(Target target) {
        if (target.spec.format() == Target.DEPTH) {
            depth = target;
        } else {
            color = target;
        }
        return this;
    }

    /** Ends by averaging the colour's samples into a target. */
    public Pass resolves(Target target) {
        resolved = target;
        return this;
    }

    /** Gives every pipeline of the pass these bits of effects.glsl. */
    public Pass effects(int bits) {
        effects |= bits;
        return this;
    }

    /** Runs later, and only if something needs what the pass writes. It must upload nothing. */
    public void draws(Consumer<Encoder> commands) {
        drawing = commands;
    }

    List<Target> written() {
        return Stream.of(color, resolved, depth).filter(Objects::nonNull).toList();
    }
}
