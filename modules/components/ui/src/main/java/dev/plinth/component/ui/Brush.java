package dev.plinth.component.ui;

import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Mask;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Adds sheets, cut and faded as the ancestors of an element demand.
 *
 * @param clip always present; it is held in the form that a sheet takes
 */
record Brush(List<Sheet> sheets, int order, Optional<Rect> clip, List<Mask> masks, float opacity) {
    Brush(List<Sheet> sheets, int order, Rect picture) {
        this(sheets, order, Optional.of(picture), List.of(), 1);
    }

    Rect inSight() {
        return clip.orElseThrow();
    }

    Brush within(Rect area) {
        return new Brush(sheets, order, Optional.of(inSight().within(area)), masks, opacity);
    }

    /** Past the limit, the outermost ancestor's corners are no longer cut. */
    Brush masked(@Nullable Mask mask) {
        if (mask == null) {
            return this;
        }
        var all =
                new ArrayList<>(
                        masks.subList(masks.size() < Sheet.MAX_MASKS ? 0 : 1, masks.size()));
        all.add(mask);
        return new Brush(sheets, order, clip, List.copyOf(all), opacity);
    }

    Brush faded(float share) {
        return share == 1 ? this : new Brush(sheets, order, clip, masks, opacity * share);
    }

    void draw(float x, float y, List<Quad> quads, Color tint) {
        if (!quads.isEmpty() && opacity * tint.a() > 0) {
            Color faded = opacity == 1 ? tint : tint.withAlpha(tint.a() * opacity);
            sheets.add(new Sheet(Sheet.Plane.SCENE, order, x, y, quads, clip, faded, masks));
        }
    }

    void fill(Rect area, Color color, Fill fill) {
        draw(0, 0, List.of(new Quad(area, color, fill)), Color.WHITE);
    }
}
