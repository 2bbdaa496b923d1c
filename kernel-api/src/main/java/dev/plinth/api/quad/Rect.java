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

    /** Whether a point is in it. Its right and bottom edges are not. */
    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    /** The part that is also in another, which may have no area. */
    public Rect within(Rect other) {
        float left = Math.max(x, other.x);
        float top = Math.max(y, other.y);
        return new Rect(
                left,
                top,
                Math.max(0, Math.min(right(), other.right()) - left),
                Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }

    /** What is left inside margins of these widths. */
    public Rect inset(float left, float top, float right, float bottom) {
        return new Rect(
                x + left,
                y + top,
                Math.max(0, width - left - right),
                Math.max(0, height - top - bottom));
    }
}
