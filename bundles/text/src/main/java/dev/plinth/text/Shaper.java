package dev.plinth.text;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_clear_contents;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_add_utf16;

import java.lang.Character.UnicodeScript;
import java.nio.ByteBuffer;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Splits a paragraph into runs of one direction, script and face, and has HarfBuzz shape them. */
final class Shaper implements AutoCloseable {
    private static final float TAB_EMS = 2;

    private final Fonts fonts;
    private final long buffer = hb_buffer_create();
    private final BreakIterator graphemes = BreakIterator.getCharacterInstance(Locale.ROOT);
    private final hb_feature_t.Buffer noAlternates = hb_feature_t.create(1);

    Shaper(Fonts fonts) {
        this.fonts = fonts;
        hb_feature_from_string("-calt", noAlternates.get(0));
    }

    /** Returns the paragraph's units in the order of reading. */
    List<Unit> shape(StyledText text, int start, int end) {
        String paragraph = text.slice(start, end);
        List<Unit> units =
                isPrintableAscii(paragraph)
                        ? splitAscii(text, start, paragraph)
                        : split(text, start, paragraph);
        ByteBuffer utf16 = MemoryUtil.memUTF16(paragraph);
        try {
            for (int first = 0, next = 1; first < units.size(); next++) {
                if (next == units.size() || !units.get(first).runsOnInto(units.get(next))) {
                    Unit head = units.get(first);
                    hb_buffer_clear_contents(buffer);
                    // The whole paragraph goes along, so that letters join across a change of look.
                    nhb_buffer_add_utf16(
                            buffer,
                            MemoryUtil.memAddress(utf16),
                            paragraph.length(),
                            head.start - start,
                            units.get(next - 1).end - head.start);
                    shapeRun(units.subList(first, next), start);
                    first = next;
                }
            }
        } finally {
            MemoryUtil.memFree(utf16);
        }
        units.forEach(unit -> finish(unit, paragraph.charAt(unit.start - start)));
        return units;
    }

    private static boolean isPrintableAscii(String paragraph) {
        for (int i = 0; i < paragraph.length(); i++) {
            if (paragraph.charAt(i) < ' ' || paragraph.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /**
     * A short cut for counters and clocks, which are set anew in every frame. Each such character
     * is a grapheme, runs from left to right, and is in every family.
     */
    private List<Unit> splitAscii(StyledText text, int start, String paragraph) {
        var units = new ArrayList<Unit>(paragraph.length());
        UnicodeScript script = UnicodeScript.COMMON;
        for (int i = 0; i < paragraph.length(); i++) {
            char character = paragraph.charAt(i);
            script = Character.isLetter(character) ? UnicodeScript.LATIN : script;
            Look look = text.look(start + i);
            Face face =
                    i > 0 && units.getLast().look.equals(look)
                            ? units.getLast().face
                            : fonts.primary(text.font(), look.bold(), look.italic());
            units.add(new Unit(start + i, String.valueOf(character), look, face, script, 0));
        }
        return units;
    }

    private List<Unit> split(StyledText text, int start, String paragraph) {
        var units = new ArrayList<Unit>();
        var bidi = new Bidi(paragraph, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        UnicodeScript script = UnicodeScript.COMMON;
        graphemes.setText(paragraph);
        for (int from = 0, to = graphemes.next();
                to != BreakIterator.DONE;
                from = to, to = graphemes.next()) {
            String grapheme = paragraph.substring(from, to);
            UnicodeScript own = UnicodeScript.of(grapheme.codePointAt(0));
            script = own == UnicodeScript.COMMON || own == UnicodeScript.INHERITED ? script : own;
            Look look = text.look(start + from);
            units.add(
                    new Unit(
                            start + from,
                            grapheme,
                            look,
                            fonts.choose(grapheme, script, text.font(), look),
                            script,
                            bidi.getLevelAt(from)));
        }
        return units;
    }

    private void shapeRun(List<Unit> run, int paragraphStart) {
        Unit head = run.getFirst();
        hb_buffer_set_direction(buffer, head.rightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer);
        // The Latin faces would turn "->" into an arrow and "!=" into a sign that nobody typed.
        boolean latin = head.script == UnicodeScript.LATIN || head.script == UnicodeScript.COMMON;
        hb_shape(head.face.font(), buffer, latin ? noAlternates : null);
        hb_glyph_info_t.Buffer glyphs = hb_buffer_get_glyph_infos(buffer);
        hb_glyph_position_t.Buffer positions = hb_buffer_get_glyph_positions(buffer);
        if (glyphs == null || positions == null) {
            return;
        }
        int[] starts = new int[run.size()];
        Arrays.setAll(starts, i -> run.get(i).start - paragraphStart);
        float scale = head.look.size() / Face.EM;
        for (int i = 0; i < glyphs.remaining(); i++) {
            int found = Arrays.binarySearch(starts, glyphs.get(i).cluster());
            Unit unit = run.get(found >= 0 ? found : -found - 2);
            hb_glyph_position_t position = positions.get(i);
            unit.glyphs.add(
                    new Unit.Placed(
                            glyphs.get(i).codepoint(),
                            unit.width + position.x_offset() * scale,
                            position.y_offset() * scale));
            unit.width += position.x_advance() * scale;
        }
        for (int first = 0, next = 1; first < run.size(); next++) {
            if (next == run.size() || !run.get(next).glyphs.isEmpty()) {
                shareLigature(run.subList(first, next));
                first = next;
            }
        }
    }

    /** Divides a ligature's width among its letters, so that a caret can stand between them. */
    private static void shareLigature(List<Unit> letters) {
        Unit owner = letters.getFirst();
        if (letters.size() > 1) {
            float share = owner.width / letters.size();
            if (owner.rightToLeft()) {
                shift(owner, share - owner.width);
            }
            for (Unit letter : letters) {
                letter.width = share;
                letter.joined = true;
            }
            owner.joined = false;
        }
    }

    private static void finish(Unit unit, char first) {
        Look look = unit.look;
        if (Character.isISOControl(first)) {
            unit.glyphs.clear();
            unit.width = first == '\t' ? TAB_EMS * look.size() : 0;
        }
        if (look.cell() > 0) {
            shift(unit, (look.cell() - unit.width) / 2);
            unit.width = look.cell();
        }
        unit.width += look.spacing();
    }

    private static void shift(Unit unit, float right) {
        unit.glyphs.replaceAll(
                placed -> new Unit.Placed(placed.glyph(), placed.x() + right, placed.y()));
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
    }
}
