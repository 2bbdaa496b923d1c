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
    static final List<PipelineSpec.VertexInput> INPUTS =
            List.of(new PipelineSpec.VertexInput(true, List.of(4, 4, 4, 4)));

    private static final int FLOATS = 16;
    private static final int CORNERS = 6;

    // The kinds of quad.glsl.
    private static final float SHAPE = 0;
    private static final float PICTURE = 1;
    private static final float FIELD = 2;

    private final List<Quad> quads;
    private final Fields fields;
    private final int generation;
    private final List<Run> runs = new ArrayList<>();

    @SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
    private record Run(@Nullable Texture texture, float[] instances) {}

    Packed(List<Quad> quads, Fields fields, GpuFrame frame) {
        this.quads = quads;
        this.fields = fields;
        generation = fields.generation();
        for (int first = 0, next = 1; first < quads.size(); next++) {
            Texture texture = textureOf(quads.get(first));
            if (next == quads.size() || !Objects.equals(texture, textureOf(quads.get(next)))) {
                FloatBuffer instances = FloatBuffer.allocate((next - first) * FLOATS);
                quads.subList(first, next).forEach(quad -> instances.put(instance(quad, frame)));
                runs.add(new Run(texture, instances.array()));
                first = next;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing each quad would cost as much as packing it.
    boolean standsFor(List<Quad> others) {
        return quads == others && generation == fields.generation();
    }

    /** Uploads what it needs, and returns what draws it once a pipeline is bound. */
    Consumer<Encoder> prepare(Shot shot) {
        var draws = new ArrayList<Consumer<Encoder>>();
        for (Run run : runs) {
            Sampled texture =
                    run.texture() == null ? shot.white() : shot.texture(run.texture(), true);
            if (texture != null) {
                GpuFrame.Slice instances =
                        shot.frame().scratch(run.instances().length * Float.BYTES);
                instances.bytes().asFloatBuffer().put(run.instances());
                draws.add(
                        encoder -> {
                            encoder.texture(0, texture);
                            encoder.vertices(0, instances);
                            encoder.draw(CORNERS, run.instances().length / FLOATS);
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

    private float[] instance(Quad quad, GpuFrame frame) {
        float[] fill =
                switch (quad.fill()) {
                    case Fill.Shape(float radius, float border) ->
                            new float[] {radius, border, 0, 0, SHAPE};
                    case Fill.Picture(Texture _, Rect part) ->
                            new float[] {part.x(), part.y(), part.width(), part.height(), PICTURE};
                    case Fill.Field(
                                    DistanceField field,
                                    float growth,
                                    float blur,
                                    boolean hollow) ->
                            new float[] {
                                (float) fields.offset(field, frame),
                                (float) field.size().width(),
                                (float) field.size().height(),
                                field.spread(),
                                FIELD,
                                growth,
                                blur,
                                hollow ? 1 : 0
                            };
                };
        float[] instance = new float[FLOATS];
        // Left as zeros, it has no area.
        if (!(quad.fill() instanceof Fill.Field && fill[0] < 0)) {
            Rect area = quad.area();
            Color color = quad.color();
            FloatBuffer.wrap(instance)
                    .put(area.x())
                    .put(area.y())
                    .put(area.width())
                    .put(area.height())
                    .put(color.r())
                    .put(color.g())
                    .put(color.b())
                    .put(color.a())
                    .put(fill);
        }
        return instance;
    }
}
