package dev.plinth.api.text;

/**
 * How text is broken into lines. Immutable.
 *
 * @param width where lines wrap, and what they align within. If it is infinite, they align within
 *     the widest
 * @param lineSpacing added between lines, in ems
 * @param maxLines later lines are left out
 * @param markup whether tags such as {@code <b>} are obeyed. Leave it off for what users typed
 */
public record TextBox(float width, Align align, float lineSpacing, int maxLines, boolean markup) {
    /** Plain text on the left, which breaks only at line feeds. */
    public static final TextBox UNBOUNDED = wrapped(Float.POSITIVE_INFINITY);

    /** Plain text on the left, which wraps at this width. */
    public static TextBox wrapped(float width) {
        return new TextBox(width, Align.LEFT, 0, Integer.MAX_VALUE, false);
    }

    /** Where a line that is narrower than the box stands. */
    public enum Align {
        /** At the left edge. */
        LEFT,
        /** In the middle. */
        CENTER,
        /** At the right edge. */
        RIGHT
    }
}
