package dev.plinth.api.quad;

/** A rectangle, from its top left corner. Immutable. */
public record Rect(float x, float y, float width, float height) {
    /** The whole of an image. */
    public static final Rect UNIT = new Rect(0, 0, 1, 1);

    /** The X of its right edge. */
    public float right() {
        return x + width;
    }

    /** The Y of its bottom edge. */
    public float bottom() {
        return y + height;
    }

    /** This rectangle, scaled about the origin and then moved. */
    public Rect placed(float right, float down, float scale) {
        return new Rect(right + x * scale, down + y * scale, width * scale, height * scale);
    }
}
