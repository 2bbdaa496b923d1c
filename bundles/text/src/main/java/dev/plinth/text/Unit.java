package dev.plinth.text;

import java.util.ArrayList;
import java.util.List;

/** What a reader takes for one character, with the glyphs that draw it. */
final class Unit {
    /** Indices of the text without its tags. */
    final int start;

    final int end;
    final Look look;
    final Face face;
    final Character.UnicodeScript script;

    /** Its depth in the bidirectional algorithm: odd from right to left. */
    final byte level;

    /** Whether it is a space that may hang past the end of a line. */
    final boolean blank;

    final List<Placed> glyphs = new ArrayList<>(1);
    float width;

    /** Whether it shares a ligature with the one before, so that no line may end between them. */
    boolean joined;

    Unit(
            int start,
            String grapheme,
            Look look,
            Face face,
            Character.UnicodeScript script,
            int level) {
        this.start = start;
        this.end = start + grapheme.length();
        this.look = look;
        this.face = face;
        this.script = script;
        this.level = (byte) level;
        blank = grapheme.isBlank();
    }

    boolean rightToLeft() {
        return level % 2 == 1;
    }

    /** Whether HarfBuzz may shape the two in one go. */
    boolean runsOnInto(Unit next) {
        return face.equals(next.face)
                && level == next.level
                && script == next.script
                && look.equals(next.look);
    }

    /** A glyph, from its unit's left edge and up from the baseline. */
    record Placed(int glyph, float x, float y) {}
}
