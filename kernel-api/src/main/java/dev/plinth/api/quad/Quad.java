package dev.plinth.api.quad;

import dev.plinth.api.render.Color;

/** A filled rectangle. Of two that overlap, the later is on top. Immutable. */
public record Quad(Rect area, Color color, Fill fill) {
    /** Makes a rectangle of one colour. */
    public Quad(Rect area, Color color) {
        this(area, color, Fill.SOLID);
    }

    /** This quad, scaled about the origin and then moved. */
    public Quad placed(float right, float down, float scale) {
        return new Quad(
                area.placed(right, down, scale),
                color,
                fill instanceof Fill.Shape(float radius, float border)
                        ? new Fill.Shape(radius * scale, border * scale)
                        : fill);
    }
}
