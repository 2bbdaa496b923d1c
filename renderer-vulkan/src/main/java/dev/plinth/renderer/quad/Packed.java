package dev.plinth.renderer.quad;

import dev.plinth.api.quad.DistanceField;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.scene.Shot;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of quads as the instances of quad.glsl, in runs that each need at most one texture. */
final class Packed {
    static final PipelineSpec.VertexInput INSTANCE =
            new PipelineSpec.VertexInput(true, List.of(4, 4, 4, 4));

    static final int FLOATS = 16;
    static final int CORNERS = 6;

    // The kinds of quad.glsl.
    private static final float SHAPE = 0;
    private static final float PICTURE = 1;
    private static final float FIELD = 2;

    private final List<Quad> quads;
    private final Fields fields;
    private final int generation;
    private final float[] instances;
    private final List<Run> runs = new ArrayList<>(1);

    record Run(@Nullable Texture texture, int first, int count) {}

    Packed(List<Quad> quads, Fields fields, GpuFrame frame) {
        this.quads = quads;
        this.fields = fields;
        generation = fields.generation();
        instances = new float[quads.size() * FLOATS];
        for (int first = 0, next = 1; first < quads.size(); next++) {
            pack(quads.get(next - 1), (next - 1) * FLOATS, frame);
            Texture texture = textureOf(quads.get(first));
            if (next == quads.size() || !Objects.equals(texture, textureOf(quads.get(next)))) {
                runs.add(new Run(texture, first, next - first));
                first = next;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing each quad would cost as much as packing it.
    boolean standsFor(List<Quad> others) {
        return quads == others && generation == fields.generation();
    }

    List<Run> runs() {
        return runs;
    }

    void copy(Run run, FloatBuffer target) {
        target.put(instances, run.first() * FLOATS, run.count() * FLOATS);
    }

    /** Uploads what it needs, and returns what draws it once a pipeline is bound. */
    Consumer<Encoder> prepare(Shot shot) {
        var draws = new ArrayList<Consumer<Encoder>>();
        for (Run run : runs) {
            Sampled texture =
                    run.texture() == null ? shot.white() : shot.texture(run.texture(), true);
            if (texture != null) {
                GpuFrame.Slice slice = shot.frame().scratch(run.count() * FLOATS * Float.BYTES);
                copy(run, slice.bytes().asFloatBuffer());
                draws.add(
                        encoder -> {
                            encoder.texture(0, texture);
                            encoder.vertices(0, slice);
                            encoder.draw(CORNERS, run.count());
                        });
            }
        }
        return encoder -> {
            encoder.storage(0, fields.buffer());
            draws.forEach(draw -> draw.accept(encoder));
        };
    }

    private static @Nullable Texture textureOf(Quad quad) {
        return quad.fill() instanceof Fill.Picture picture ? picture.texture() : null;
    }

    private void pack(Quad quad, int at, GpuFrame frame) {
        switch (quad.fill()) {
            case Fill.Shape(float radius, float border) -> {
                put(at + 8, radius, border, 0, 0);
                put(at + 12, SHAPE, 0, 0, 0);
            }
            case Fill.Picture(Texture _, Rect part, float skewX, float skewY) -> {
                put(at + 8, part.x(), part.y(), part.width(), part.height());
                put(at + 12, PICTURE, skewX, skewY, 0);
            }
            case Fill.Field(DistanceField field, float growth, float blur, boolean hollow) -> {
                int offset = fields.offset(field, frame);
                if (offset == Fields.NO_ROOM) {
                    // Left as zeros, it has no area.
                    return;
                }
                put(
                        at + 8,
                        (float) offset,
                        (float) field.size().width(),
                        (float) field.size().height(),
                        field.spread());
                put(at + 12, FIELD, growth, blur, hollow ? 1 : 0);
            }
        }
        Rect area = quad.area();
        Color color = quad.color();
        put(at, area.x(), area.y(), area.width(), area.height());
        put(at + 4, color.r(), color.g(), color.b(), color.a());
    }

    private void put(int at, float first, float second, float third, float fourth) {
        instances[at] = first;
        instances[at + 1] = second;
        instances[at + 2] = third;
        instances[at + 3] = fourth;
    }
}
