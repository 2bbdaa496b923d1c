package dev.plinth.renderer.quad;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Mask;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.scene.Shot;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Draws sheets over the picture. Each quad names its sheet's entry in a table, which the shaders
 * place, tint and cut it by, so only a change of image ends a draw call.
 */
final class Sheets {
    private static final PipelineSpec PIPELINE =
            PipelineSpec.of(
                    "sheet",
                    List.of(Packed.INSTANCE, new PipelineSpec.VertexInput(true, List.of(1))),
                    PipelineSpec.Blend.ALPHA,
                    PipelineSpec.Depth.IGNORE);

    // In the vectors of sheet.glsl.
    private static final int ENTRY_VECTORS = 3;
    private static final int MASK_VECTORS = 2;

    private final Fields fields;
    private IdentityHashMap<List<Quad>, Packed> before = new IdentityHashMap<>();
    private IdentityHashMap<List<Quad>, Packed> now = new IdentityHashMap<>();

    private record Batch(Sampled texture, int first, int count) {}

    Sheets(Fields fields) {
        this.fields = fields;
    }

    void add(Shot shot) {
        List<Sheet> sheets = shot.view().sheets();
        int quads = 0;
        int vectors = 0;
        for (Sheet sheet : sheets) {
            quads += sheet.quads().size();
            vectors += ENTRY_VECTORS + MASK_VECTORS * sheet.masks().size();
        }
        if (quads > 0) {
            GpuFrame.Slice instances = shot.frame().scratch(quads * Packed.FLOATS * Float.BYTES);
            GpuFrame.Slice entries = shot.frame().scratch(quads * Float.BYTES);
            GpuFrame.Slice table = shot.frame().scratch(vectors * 4 * Float.BYTES);
            List<Batch> batches =
                    fill(
                            shot,
                            sheets,
                            instances.bytes().asFloatBuffer(),
                            entries.bytes().asFloatBuffer(),
                            table.bytes().asFloatBuffer());
            shot.overlay(
                    encoder -> {
                        encoder.bind(PIPELINE);
                        encoder.storage(0, fields.buffer());
                        encoder.storage(1, table);
                        encoder.vertices(0, instances);
                        encoder.vertices(1, entries);
                        for (Batch batch : batches) {
                            encoder.texture(0, batch.texture());
                            encoder.draw(Packed.CORNERS, batch.first(), batch.count());
                        }
                    });
        }
        IdentityHashMap<List<Quad>, Packed> spent = before;
        before = now;
        now = spent;
        now.clear();
    }

    private List<Batch> fill(
            Shot shot,
            List<Sheet> sheets,
            FloatBuffer instances,
            FloatBuffer entries,
            FloatBuffer table) {
        Size size = shot.camera().size();
        var picture = new Rect(0, 0, (float) size.width(), (float) size.height());
        var batches = new ArrayList<Batch>();
        Sampled bound = null;
        int first = 0;
        for (Sheet sheet : sheets) {
            int entry = table.position() / 4;
            describe(sheet, picture, table);
            Packed packed = packed(sheet.quads(), shot);
            for (Packed.Run run : packed.runs()) {
                if (run.texture() != null) {
                    Sampled texture = shot.texture(run.texture(), true);
                    if (texture == null) {
                        continue;
                    }
                    if (bound != null && !bound.equals(texture)) {
                        batches.add(new Batch(bound, first, entries.position() - first));
                        first = entries.position();
                    }
                    bound = texture;
                }
                packed.copy(run, instances);
                for (int i = 0; i < run.count(); i++) {
                    entries.put((float) entry);
                }
            }
        }
        batches.add(
                new Batch(bound == null ? shot.white() : bound, first, entries.position() - first));
        return batches;
    }

    private Packed packed(List<Quad> quads, Shot shot) {
        Packed packed = before.get(quads);
        if (packed == null || !packed.standsFor(quads)) {
            packed = new Packed(quads, fields, shot.frame());
        }
        now.put(quads, packed);
        return packed;
    }

    private static void describe(Sheet sheet, Rect picture, FloatBuffer table) {
        List<Mask> masks = sheet.masks();
        int holes = 0;
        for (int i = 0; i < masks.size(); i++) {
            holes |= masks.get(i).hole() ? 1 << i : 0;
        }
        Color tint = sheet.tint();
        Rect clip = sheet.clip().orElse(picture);
        table.put(sheet.x()).put(sheet.y()).put((float) masks.size()).put((float) holes);
        table.put(tint.r()).put(tint.g()).put(tint.b()).put(tint.a());
        table.put(clip.x()).put(clip.y()).put(clip.right()).put(clip.bottom());
        for (int i = 0; i < masks.size(); i++) {
            Mask mask = masks.get(i);
            Rect area = mask.area();
            table.put(area.x()).put(area.y()).put(area.width()).put(area.height());
            table.put(mask.topLeft()).put(mask.topRight());
            table.put(mask.bottomRight()).put(mask.bottomLeft());
        }
    }
}
