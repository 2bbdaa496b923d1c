package dev.plinth.hud;

import dev.plinth.api.asset.Image;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextField;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Draws one frame of the HUD, and says at once what the user does to each part. It is given points,
 * and makes pixels. No text that it draws is read for tags.
 */
final class Gui {
    private static final int MOST_TRIES_TO_FIT = 4;

    final Rect screen;
    final List<Sheet> sheets = new ArrayList<>();

    /** What keeps the pointer from whatever is below, in points. */
    final List<Rect> solids = new ArrayList<>();

    private final Typesetter typesetter;
    private final float scale;
    private Mouse mouse;
    private Optional<Rect> clip = Optional.empty();

    Gui(Viewport viewport, Typesetter typesetter, Mouse mouse) {
        this.typesetter = typesetter;
        this.mouse = mouse;
        scale = viewport.scale();
        screen = new Rect(0, 0, viewport.size().width() / scale, viewport.size().height() / scale);
    }

    Mouse mouse() {
        return mouse;
    }

    /** Gives the parts that follow another mouse, or none while something lies over them. */
    void use(Mouse other) {
        mouse = other;
    }

    Rect pixels(Rect points) {
        float left = Math.round(points.x() * scale);
        float top = Math.round(points.y() * scale);
        return new Rect(
                left,
                top,
                Math.round(points.right() * scale) - left,
                Math.round(points.bottom() * scale) - top);
    }

    void clipped(Rect area, Runnable drawing) {
        Optional<Rect> before = clip;
        clip = Optional.of(before.map(pixels(area)::within).orElse(pixels(area)));
        drawing.run();
        clip = before;
    }

    void fill(Rect area, Color color, float radius) {
        draw(0, 0, List.of(new Quad(pixels(area), color, new Fill.Shape(radius * scale, 0))));
    }

    void outline(Rect area, Color color, float radius, float width) {
        draw(
                0,
                0,
                List.of(
                        new Quad(
                                pixels(area),
                                color,
                                new Fill.Shape(radius * scale, width * scale))));
    }

    void dot(float x, float y, float radius, Color color) {
        var area = new Rect(x - radius, y - radius, 2 * radius, 2 * radius).placed(0, 0, scale);
        draw(0, 0, List.of(new Quad(area, color, new Fill.Shape(radius * scale, 0))));
    }

    /** As large as fits, once it has loaded. */
    void picture(Rect area, Texture texture) {
        texture.image()
                .value()
                .map(Image::size)
                .ifPresent(
                        size -> {
                            float fit =
                                    Math.min(
                                            area.width() / size.width(),
                                            area.height() / size.height());
                            Rect shown = centred(area, fit * size.width(), fit * size.height());
                            draw(
                                    0,
                                    0,
                                    List.of(
                                            new Quad(
                                                    pixels(shown),
                                                    Color.WHITE,
                                                    new Fill.Picture(texture, Rect.UNIT))));
                        });
    }

    void panel(Rect area, Color color) {
        solids.add(area);
        fill(area, color, Theme.CORNER);
    }

    Words words(String text, TextStyle style, float width, int maxLines) {
        var box = new TextBox(width * scale, TextBox.Align.LEFT, 0, maxLines, false);
        TextBlock block = typesetter.layout(text, style.withSize(style.size() * scale), box);
        return new Words(block.quads(), block.width() / scale, block.height() / scale);
    }

    /** One line, which is cut short if it is wider. */
    Words line(String text, TextStyle style, float width) {
        Words words = words(text, style, Float.POSITIVE_INFINITY, 1);
        int kept = text.codePointCount(0, text.length());
        for (int tries = 0;
                tries < MOST_TRIES_TO_FIT && words.width() > width && kept > 0;
                tries++) {
            kept = Math.max(0, (int) (kept * width / words.width()) - 1);
            words =
                    words(
                            text.substring(0, text.offsetByCodePoints(0, kept)) + "\u2026",
                            style,
                            Float.POSITIVE_INFINITY,
                            1);
        }
        return words;
    }

    void write(Words words, float x, float y) {
        draw(Math.round(x * scale), Math.round(y * scale), words.quads());
    }

    /** Writes a line at the left of a row. */
    void label(Rect row, String text, TextStyle style) {
        Words words = line(text, style, row.width());
        write(words, row.x(), row.y() + (row.height() - words.height()) / 2);
    }

    void centre(Rect area, String text, TextStyle style) {
        Words words = line(text, style, area.width());
        Rect at = centred(area, words.width(), words.height());
        write(words, at.x(), at.y());
    }

    /** Returns whether it was clicked. */
    boolean button(Rect area, String text, boolean chosen) {
        solids.add(area);
        Color idle = mouse.over(area) ? Theme.LIT : Theme.RAISED;
        fill(area, chosen ? Theme.ACCENT : idle, Theme.GAP);
        centre(area.inset(2, 0, 2, 0), text, Theme.LABEL);
        return mouse.clicks(area);
    }

    /** Draws a field with the focus, and returns its caret in pixels. */
    Rect field(Rect area, TextField field, TextField.Mode mode) {
        Rect box = pixels(area);
        if (mouse.drags(area)) {
            field.point(mouse.x() * scale - box.x(), !mouse.pressed());
        }
        TextStyle style = Theme.BODY.withSize(Theme.BODY.size() * scale);
        clipped(
                area,
                () -> draw(box.x(), box.y(), field.paint(typesetter, style, box, 0, 0.5f, mode)));
        return field.caret().placed(box.x(), box.y(), 1);
    }

    static Rect centred(Rect area, float width, float height) {
        return new Rect(
                area.x() + (area.width() - width) / 2,
                area.y() + (area.height() - height) / 2,
                width,
                height);
    }

    /** One of several equal parts of a row. */
    static Rect column(Rect row, int index, int count) {
        float width = (row.width() - Theme.GAP * (count - 1)) / count;
        return new Rect(row.x() + index * (width + Theme.GAP), row.y(), width, row.height());
    }

    static Rect lastRow(Rect area) {
        return new Rect(area.x(), area.bottom() - Theme.ROW, area.width(), Theme.ROW);
    }

    private void draw(float x, float y, List<Quad> quads) {
        sheets.add(new Sheet(Sheet.Plane.HUD, 0, x, y, quads, clip));
    }

    /** Text that has been set: quads in pixels, and its size in points. */
    record Words(List<Quad> quads, float width, float height) {}
}
