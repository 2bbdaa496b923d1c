package dev.plinth.api.text;

import dev.plinth.api.render.Color;
import java.util.Optional;

/**
 * How letters look. Start from {@link #of}. Immutable.
 *
 * @param size the height of an em; finite, and not negative
 */
public record TextStyle(
        Font font,
        float size,
        Color color,
        boolean bold,
        boolean italic,
        Optional<Outline> outline,
        Optional<Shadow> shadow) {
    /** Refuses a size that is negative or not finite. */
    public TextStyle {
        if (!(size >= 0 && Float.isFinite(size))) {
            throw new IllegalArgumentException(size + " is no size of text");
        }
    }

    /** Upright letters of normal weight, with no outline or shadow. */
    public static TextStyle of(Font font, float size, Color color) {
        return new TextStyle(font, size, color, false, false, Optional.empty(), Optional.empty());
    }

    /** The same at another size. */
    public TextStyle withSize(float value) {
        return new TextStyle(font, value, color, bold, italic, outline, shadow);
    }

    /** The same in bold. */
    public TextStyle inBold() {
        return new TextStyle(font, size, color, true, italic, outline, shadow);
    }

    /** A family of typefaces. Others fill in for the characters that it lacks. */
    public enum Font {
        /** For interfaces. */
        SANS,
        /** A heavier sans, for signs. */
        SIGN,
        /** With serifs. */
        SERIF,
        /** Every Latin letter equally wide. */
        MONO
    }

    /**
     * A stroke around each letter.
     *
     * @param width in ems, up to 0.1
     */
    public record Outline(float width, Color color) {}

    /**
     * A copy of the letters behind them, measured in ems.
     *
     * @param blur up to 0.2
     */
    public record Shadow(float right, float down, float blur, Color color) {}
}
