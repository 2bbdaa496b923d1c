package dev.plinth.renderer.quad;

import dev.plinth.api.quad.Panel;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.scene.Shot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws panels, such as text, among the scene's blended things. */
final class Panels {
    private static final PipelineSpec PIPELINE =
            PipelineSpec.of(
                    "panel",
                    List.of(Packed.INSTANCE),
                    PipelineSpec.Blend.ALPHA,
                    PipelineSpec.Depth.TEST);

    /** For laying text out. A scene that brings hundreds of signs gets them over several frames. */
    private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    private final Fields fields;
    private final Vector3f centre = new Vector3f();
    private final Vector3f scale = new Vector3f();
    private Map<Panel, Seen> before = new HashMap<>();
    private Map<Panel, Seen> now = new HashMap<>();
    private long spentNanos;

    /** What is known of a panel's quads. They are packed only once they are in view. */
    private static final class Seen {
        final List<Quad> quads;
        final Vector3f centre = new Vector3f();
        final float radius;
        @Nullable Packed packed;

        Seen(List<Quad> quads) {
            this.quads = quads;
            var low = new Vector3f(Float.MAX_VALUE);
            var high = new Vector3f(-Float.MAX_VALUE);
            for (Quad quad : quads) {
                Rect area = quad.area();
                low.min(centre.set(area.x(), -area.bottom(), 0));
                high.max(centre.set(area.right(), -area.y(), 0));
            }
            low.lerp(high, 0.5f, centre);
            radius = centre.distance(high);
        }
    }

    Panels(Fields fields) {
        this.fields = fields;
    }

    void beginFrame() {
        Map<Panel, Seen> spare = before;
        before = now;
        now = spare;
        now.clear();
        spentNanos = 0;
    }

    @SuppressWarnings("ReferenceEquality") // A panel keeps its list until it changes.
    void add(Shot shot, Site site, Matrix4x3fc matrix, Panel panel) {
        if (panel.stale() && spentNanos < REFRESH_NANOS) {
            long start = System.nanoTime();
            panel.refresh();
            spentNanos += System.nanoTime() - start;
        }
        if (panel.quads().isEmpty()) {
            return;
        }
        Seen seen = before.get(panel);
        if (seen == null || seen.quads != panel.quads()) {
            seen = new Seen(panel.quads());
        }
        now.put(panel, seen);
        matrix.transformPosition(seen.centre, centre).add(site.origin);
        matrix.getScale(scale);
        if (!shot.camera().sees(centre, seen.radius * Vector3f.length(scale.x, scale.y, 0))) {
            return;
        }
        if (seen.packed == null || !seen.packed.standsFor(seen.quads)) {
            seen.packed = new Packed(seen.quads, fields, shot.frame());
        }
        Consumer<Encoder> drawing = seen.packed.prepare(shot);
        float[] constants = site.constants(matrix);
        shot.blended(
                centre.length(),
                encoder -> {
                    encoder.bind(PIPELINE);
                    encoder.constants(constants);
                    drawing.accept(encoder);
                });
    }
}
