package dev.plinth.text;

import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Places the lines of one text, and turns them into quads. */
final class Composer {
    private static final float RULE_EMS = 0.07f;
    private static final float UNDERLINE_DEPTH = 0.09f;
    private static final float STRIKE_HEIGHT = 0.34f;
    private static final float MAX_OUTLINE = 0.1f;
    private static final float MAX_BLUR = 0.2f;

    private final StyledText text;
    private final TextStyle style;
    private final TextBox box;
    private final Face.Metrics metrics;
    private final Glyphs glyphs;

    // In layers, so that no letter's outline or shadow covers its neighbour.
    private final List<Quad> marks = new ArrayList<>();
    private final List<Quad> shadows = new ArrayList<>();
    private final List<Quad> outlines = new ArrayList<>();
    private final List<Quad> letters = new ArrayList<>();
    private final List<Quad> emoji = new ArrayList<>();

    Composer(StyledText text, TextStyle style, TextBox box, Face primary, Glyphs glyphs) {
        this.text = text;
        this.style = style;
        this.box = box;
        this.glyphs = glyphs;
        metrics = primary.metrics();
    }

    TextBlock compose(List<Lines.Line> lines) {
        float widest = Float.NEGATIVE_INFINITY;
        for (Lines.Line line : lines) {
            widest = Math.max(widest, line.width() + text.look(line.start()).indent());
        }
        float width = Float.isFinite(box.width()) ? box.width() : widest;
        var placed = new ArrayList<TextBlock.Line>();
        float pitch = Float.NaN;
        for (Lines.Line line : lines) {
            Look first = text.look(line.start());
            float size = line.units().isEmpty() ? first.size() : largestSize(line.units());
            float baseline = metrics.ascent() * size;
            if (!placed.isEmpty()) {
                TextBlock.Line above = placed.getLast();
                baseline =
                        (Float.isNaN(pitch) ? above.bottom() + baseline : above.baseline() + pitch)
                                + box.lineSpacing() * style.size();
            }
            float spare = width - first.indent() - line.width();
            float left =
                    first.indent()
                            + switch (first.align()) {
                                case LEFT -> 0;
                                case CENTER -> spare / 2;
                                case RIGHT -> spare;
                            };
            float top = baseline - metrics.ascent() * size;
            float bottom = baseline + metrics.descent() * size;
            placed.add(
                    new TextBlock.Line(
                            text.sourceStart(line.start()),
                            left,
                            top,
                            baseline,
                            bottom,
                            place(line, left - line.overhang(), baseline)));
            pitch =
                    line.units().isEmpty()
                            ? first.lineHeight()
                            : line.units().getLast().look.lineHeight();
        }
        var quads = new ArrayList<Quad>(letters.size());
        List.of(marks, shadows, outlines, letters, emoji).forEach(quads::addAll);
        return new TextBlock(widest, placed.getLast().bottom(), quads, placed);
    }

    private static float largestSize(List<Unit> units) {
        float largest = units.getFirst().look.size();
        for (Unit unit : units) {
            largest = Math.max(largest, unit.look.size());
        }
        return largest;
    }

    private List<TextBlock.Cluster> place(Lines.Line line, float left, float baseline) {
        var clusters = new ArrayList<TextBlock.Cluster>();
        List<Unit> units = line.leftToRight();
        float x = left;
        float runLeft = left;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            float y = baseline - unit.look.rise();
            for (Unit.Placed glyph : unit.glyphs) {
                draw(glyphs.of(unit.face, glyph.glyph()), unit.look, x + glyph.x(), y - glyph.y());
            }
            clusters.add(
                    new TextBlock.Cluster(
                            text.sourceStart(unit.start),
                            text.sourceEnd(unit.end - 1),
                            x,
                            x + unit.width,
                            unit.rightToLeft()));
            x += unit.width;
            if (i + 1 == units.size() || !units.get(i + 1).look.equals(unit.look)) {
                rule(unit.look, runLeft, x - runLeft, y);
                runLeft = x;
            }
        }
        return clusters;
    }

    private void draw(Glyphs.Glyph glyph, Look look, float x, float y) {
        float size = look.size();
        float alpha = look.color().a();
        switch (glyph) {
            case Glyphs.Blank _ -> {}
            case Glyphs.Colored(Rect area, Fill.Picture picture) ->
                    emoji.add(
                            new Quad(
                                    area.placed(x, y, size),
                                    Color.WHITE.withAlpha(alpha),
                                    picture));
            case Glyphs.Outlined(Rect area, Fill.Field fill) -> {
                Rect at = area.placed(x, y, size);
                float growth =
                        style.outline()
                                .map(outline -> texels(outline.width(), MAX_OUTLINE))
                                .orElse(0f);
                letters.add(new Quad(at, look.color(), fill));
                // Hollow only where it would show through: two edges that meet leave a seam.
                style.outline()
                        .ifPresent(
                                outline ->
                                        outlines.add(
                                                new Quad(
                                                        at,
                                                        faded(outline.color(), alpha),
                                                        new Fill.Field(
                                                                fill.field(),
                                                                growth,
                                                                0,
                                                                alpha < 1))));
                style.shadow()
                        .ifPresent(
                                shadow -> {
                                    float blur = texels(shadow.blur(), MAX_BLUR);
                                    var soft =
                                            new Fill.Field(
                                                    fill.field(),
                                                    Math.min(growth, Glyphs.SPREAD - 1 - blur / 2),
                                                    blur,
                                                    false);
                                    shadows.add(
                                            new Quad(
                                                    at.placed(
                                                            shadow.right() * size,
                                                            shadow.down() * size,
                                                            1),
                                                    faded(shadow.color(), alpha),
                                                    soft));
                                });
            }
        }
    }

    /** Draws what runs along characters of one look. */
    private void rule(Look look, float left, float width, float baseline) {
        float size = look.size();
        Color mark = look.mark();
        if (mark != null) {
            marks.add(
                    new Quad(
                            new Rect(
                                    left,
                                    baseline - metrics.ascent() * size,
                                    width,
                                    (metrics.ascent() + metrics.descent()) * size),
                            mark));
        }
        if (look.underlined()) {
            letters.add(
                    new Quad(
                            new Rect(
                                    left,
                                    baseline + UNDERLINE_DEPTH * size,
                                    width,
                                    RULE_EMS * size),
                            look.color()));
        }
        if (look.struck()) {
            letters.add(
                    new Quad(
                            new Rect(left, baseline - STRIKE_HEIGHT * size, width, RULE_EMS * size),
                            look.color()));
        }
    }

    private static float texels(float ems, float most) {
        return ems > 0 ? Math.min(ems, most) * Glyphs.EM : 0;
    }

    private static Color faded(Color color, float alpha) {
        return color.withAlpha(color.a() * alpha);
    }
}
