package dev.plinth.api.quad;

import dev.plinth.api.render.Color;
import java.util.List;
import java.util.Optional;

/**
 * Quads over the picture, in pixels of the viewport. They are neither lit nor tone mapped.
 * Immutable.
 *
 * @param order within a plane, higher is on top; of equals, the one that was drawn later
 * @param x where the quads' origin lies, from the picture's left edge
 * @param y where it lies from the top edge
 * @param clip nothing is drawn outside it; measured from the picture's corner
 * @param tint multiplies every quad's colour
 * @param masks at most {@link #MAX_MASKS}
 */
public record Sheet(
        Plane plane,
        int order,
        float x,
        float y,
        List<Quad> quads,
        Optional<Rect> clip,
        Color tint,
        List<Mask> masks) {
    /** Each costs time in every pixel. */
    public static final int MAX_MASKS = 8;

    /** Copies the lists. */
    public Sheet {
        if (masks.size() > MAX_MASKS) {
            throw new IllegalArgumentException("a sheet has at most " + MAX_MASKS + " masks");
        }
        quads = List.copyOf(quads);
        masks = List.copyOf(masks);
    }

    /** Makes a sheet with no tint and no masks. */
    public Sheet(Plane plane, int order, float x, float y, List<Quad> quads, Optional<Rect> clip) {
        this(plane, order, x, y, quads, clip, Color.WHITE, List.of());
    }

    /** Makes a sheet of order 0 that is not clipped. */
    public Sheet(Plane plane, float x, float y, List<Quad> quads) {
        this(plane, 0, x, y, quads, Optional.empty());
    }

    /** Whose a sheet is. Each plane covers those before it. */
    public enum Plane {
        /** A scene's own interface. */
        SCENE,
        /** The engine's interface, which screenshots leave out. */
        HUD,
        /** What a developer has asked to see, in screenshots too. */
        DEBUG
    }
}
