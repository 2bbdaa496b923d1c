package dev.plinth.renderer.quad;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.scene.Shot;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;

/** Draws sheets over the picture. */
final class Sheets {
    private static final PipelineSpec PIPELINE =
            PipelineSpec.of(
                    "sheet", Packed.INPUTS, PipelineSpec.Blend.ALPHA, PipelineSpec.Depth.IGNORE);

    private final Fields fields;
    private IdentityHashMap<List<Quad>, Packed> before = new IdentityHashMap<>();

    Sheets(Fields fields) {
        this.fields = fields;
    }

    void add(Shot shot) {
        Size size = shot.camera().size();
        IdentityHashMap<List<Quad>, Packed> now = new IdentityHashMap<>();
        for (Sheet sheet : shot.view().sheets()) {
            Packed packed = before.get(sheet.quads());
            if (packed == null || !packed.standsFor(sheet.quads())) {
                packed = new Packed(sheet.quads(), fields, shot.frame());
            }
            now.put(sheet.quads(), packed);
            Consumer<Encoder> drawing = packed.prepare(shot);
            Rect clip =
                    sheet.clip()
                            .orElse(new Rect(0, 0, (float) size.width(), (float) size.height()));
            int left = Math.clamp(Math.round(clip.x()), 0, size.width());
            int top = Math.clamp(Math.round(clip.y()), 0, size.height());
            int right = Math.clamp(Math.round(clip.right()), left, size.width());
            int bottom = Math.clamp(Math.round(clip.bottom()), top, size.height());
            shot.overlay(
                    encoder -> {
                        encoder.bind(PIPELINE);
                        encoder.constants(sheet.x(), sheet.y());
                        encoder.scissor(left, top, right - left, bottom - top);
                        drawing.accept(encoder);
                        encoder.scissor(0, 0, size.width(), size.height());
                    });
        }
        before = now;
    }
}
