package dev.plinth.text;

import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Breaks a paragraph into lines: between words if it can, and within one that is too long. */
final class Lines {
    /** Only this locale's rules know where Thai words end. They serve other scripts as well. */
    private static final Locale THAI = Locale.of("th");

    /** Lets text fit a box that was measured from it, despite rounding. */
    private static final float SLACK = 1.0001f;

    private Lines() {}

    static List<Line> of(StyledText text, int start, List<Unit> units, float width) {
        if (units.isEmpty()) {
            return List.of(new Line(start, units, false));
        }
        String paragraph = text.slice(start, units.getLast().end);
        boolean rightToLeft =
                !new Bidi(paragraph, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
        BitSet opportunities =
                Float.isFinite(width) ? opportunities(paragraph, units) : new BitSet();
        var lines = new ArrayList<Line>();
        for (int first = 0; first < units.size(); ) {
            float reached = units.get(first).look.indent();
            int wordEnd = first;
            int letterEnd = first;
            int next = first;
            for (; next < units.size(); next++) {
                Unit unit = units.get(next);
                if (!unit.joined) {
                    letterEnd = next;
                    wordEnd =
                            opportunities.get(unit.start - start) && !held(units, next)
                                    ? next
                                    : wordEnd;
                }
                reached += unit.width;
                if (reached > width * SLACK && !unit.blank && letterEnd > first) {
                    next = wordEnd > first ? wordEnd : letterEnd;
                    break;
                }
            }
            lines.add(new Line(units.get(first).start, units.subList(first, next), rightToLeft));
            first = next;
        }
        return lines;
    }

    private static boolean held(List<Unit> units, int index) {
        return index > 0
                && units.get(index).look.unbreakable()
                && units.get(index - 1).look.unbreakable();
    }

    private static BitSet opportunities(String paragraph, List<Unit> units) {
        boolean thai = units.stream().anyMatch(unit -> unit.script == Character.UnicodeScript.THAI);
        BreakIterator words = BreakIterator.getLineInstance(thai ? THAI : Locale.ROOT);
        words.setText(paragraph);
        var found = new BitSet();
        for (int at = words.next(); at != BreakIterator.DONE; at = words.next()) {
            found.set(at);
        }
        for (int at = paragraph.indexOf('\u200b');
                at >= 0;
                at = paragraph.indexOf('\u200b', at + 1)) {
            found.set(at + 1);
        }
        return found;
    }

    /**
     * One line's units, in the order of reading.
     *
     * @param rightToLeft the direction of its paragraph
     */
    record Line(int start, List<Unit> units, boolean rightToLeft) {
        /** How many units come before the spaces at its end. */
        private int inked() {
            int count = units.size();
            while (count > 0 && units.get(count - 1).blank) {
                count--;
            }
            return count;
        }

        /** Without the spaces at its end. */
        float width() {
            return widthOf(units.subList(0, inked()));
        }

        /** How far those spaces reach past its left edge. */
        float overhang() {
            return rightToLeft ? widthOf(units.subList(inked(), units.size())) : 0;
        }

        List<Unit> leftToRight() {
            Unit[] ordered = units.toArray(Unit[]::new);
            byte[] levels = new byte[ordered.length];
            int inked = inked();
            for (int i = 0; i < levels.length; i++) {
                // Rule L1 of the bidirectional algorithm: those spaces follow the paragraph.
                levels[i] = i < inked ? ordered[i].level : (byte) (rightToLeft ? 1 : 0);
            }
            if (ordered.length > 0) {
                Bidi.reorderVisually(levels, 0, ordered, 0, ordered.length);
            }
            return List.of(ordered);
        }

        private static float widthOf(List<Unit> some) {
            double width = 0;
            for (Unit unit : some) {
                width += unit.width;
            }
            return (float) width;
        }
    }
}
