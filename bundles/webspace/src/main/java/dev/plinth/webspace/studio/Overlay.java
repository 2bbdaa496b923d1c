package dev.plinth.webspace.studio;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Pane;
import dev.plinth.api.space.Space;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The editor's pane. Its parts are declared anew in each frame, in points, and a button says at
 * once whether it was clicked. Text is set only if the pane is drawn.
 */
final class Overlay implements Pane {
    static final float ROW = 26;
    static final float GAP = 4;
    static final float MARGIN = 12;
    static final float PADDING = 8;

    static final Color PANEL = Color.ofSrgb(0.08f, 0.08f, 0.11f, 0.985f);
    static final Color ACCENT = Color.ofSrgb(0.16f, 0.47f, 0.86f, 1);
    static final Color DIM = Color.ofSrgb(0.7f, 0.71f, 0.78f, 1);

    private static final Color BUTTON = Color.ofSrgb(0.2f, 0.2f, 0.26f, 1);
    private static final Color HOVERED = Color.ofSrgb(0.31f, 0.31f, 0.4f, 1);
    private static final float LETTERS = 13;
    private static final float TOASTS_TOP = 70;

    /** Just under the HUD. */
    private static final int ORDER = -1;

    private final Space space;
    private final Services services;
    private final Predicate<Input.Cursor> wantsWorld;
    private final List<Function<Typesetter, Sheet>> parts = new ArrayList<>();
    private final List<Rect> solids = new ArrayList<>();
    private Input input = Input.NONE;
    private boolean pressed;
    private boolean onPanel;

    /** {@code wantsWorld} says whether the editor takes the pointer for what is under a pixel. */
    Overlay(Space space, Services services, Predicate<Input.Cursor> wantsWorld) {
        this.space = space;
        this.services = services;
        this.wantsWorld = wantsWorld;
    }

    void begin() {
        boolean wasDown = down();
        input = space.viewport().panes().inputOf(this);
        pressed = down() && !wasDown;
        onPanel = (down() && !pressed) ? onPanel : solids.stream().anyMatch(this::hovers);
        parts.clear();
        solids.clear();
        space.viewport().panes().show(this, Sheet.Plane.HUD, ORDER);
    }

    /** This pane's share of the frame's input. */
    Input input() {
        return input;
    }

    boolean down() {
        return input.held().contains(Input.Button.MOUSE_LEFT);
    }

    boolean pressed() {
        return pressed;
    }

    /** Whether the pointer is on a panel, or went down on one. */
    boolean onPanel() {
        return onPanel;
    }

    float scale() {
        return space.viewport().scale();
    }

    Rect screen() {
        Size size = space.viewport().size();
        return new Rect(0, 0, size.width() / scale(), size.height() / scale());
    }

    Optional<Typesetter> typesetter() {
        return services.find(Typesetter.class);
    }

    TextStyle letters(Color color) {
        return TextStyle.of(TextStyle.Font.SANS, LETTERS * scale(), color);
    }

    Rect pixels(Rect points) {
        Rect exact = points.placed(0, 0, scale());
        return new Rect(
                Math.round(exact.x()),
                Math.round(exact.y()),
                Math.round(exact.width()),
                Math.round(exact.height()));
    }

    boolean hovers(Rect area) {
        return input.cursor().filter(at -> pixels(area).contains(at.x(), at.y())).isPresent();
    }

    /** Takes the keyboard for the next frame. */
    void focus(Rect caret) {
        space.viewport().panes().focus(this, caret);
    }

    void copy(String text) {
        space.viewport().panes().copy(text);
    }

    /** Draws quads that are measured in pixels from an area's corner, and clipped to it. */
    void paint(Rect area, Function<Typesetter, List<Quad>> quads) {
        Rect box = pixels(area);
        parts.add(
                typesetter ->
                        new Sheet(
                                Sheet.Plane.HUD,
                                ORDER,
                                box.x(),
                                box.y(),
                                quads.apply(typesetter),
                                Optional.of(box)));
    }

    void fill(Rect area, Color color) {
        Rect box = pixels(area);
        paint(area, _ -> List.of(rounded(new Rect(0, 0, box.width(), box.height()), color)));
    }

    void panel(Rect area) {
        solids.add(area);
        fill(area, PANEL);
    }

    /** Puts a panel under all that has been declared so far, whose size is now known. */
    void panelBelow(Rect area) {
        panel(area);
        parts.addFirst(parts.removeLast());
    }

    /** One line. {@code across} is 0 for the left, and 0.5 for the middle. */
    void label(Rect area, String text, Color color, float across) {
        Rect box = pixels(area);
        paint(
                area,
                typesetter -> {
                    TextBlock block = typesetter.layout(text, letters(color), TextBox.UNBOUNDED);
                    float left = Math.round(Math.max(0, box.width() - block.width()) * across);
                    return moved(block, left, Math.round((box.height() - block.height()) / 2));
                });
    }

    /** Returns whether it was clicked. */
    boolean button(Rect area, String text, boolean chosen) {
        Color idle = hovers(area) ? HOVERED : BUTTON;
        solids.add(area);
        fill(area, chosen ? ACCENT : idle);
        label(area, text, Color.WHITE, 0.5f);
        return pressed && hovers(area);
    }

    /** Messages, one under the other, in the middle near the top. */
    void toasts(List<String> texts, float width) {
        if (texts.isEmpty()) {
            return;
        }
        float pad = PADDING * scale();
        float whole = width * scale();
        paint(
                new Rect((screen().width() - width) / 2, TOASTS_TOP, width, screen().height()),
                typesetter -> {
                    var quads = new ArrayList<Quad>();
                    float top = 0;
                    for (String text : texts) {
                        TextBlock block =
                                typesetter.layout(
                                        text,
                                        letters(Color.WHITE),
                                        TextBox.wrapped(whole - 2 * pad));
                        float left = Math.round((whole - block.width()) / 2);
                        quads.add(
                                rounded(
                                        new Rect(
                                                left - pad,
                                                top,
                                                block.width() + 2 * pad,
                                                block.height() + pad),
                                        PANEL));
                        quads.addAll(moved(block, left, top + pad / 2));
                        top += Math.round(block.height() + 1.5f * pad);
                    }
                    return quads;
                });
    }

    /** One of a row's equal cells. */
    static Rect cell(Rect row, int index, int count) {
        float pitch = (row.width() + GAP) / count;
        return new Rect(row.x() + index * pitch, row.y(), pitch - GAP, row.height());
    }

    static List<Quad> moved(TextBlock block, float right, float down) {
        return block.quads().stream().map(quad -> quad.placed(right, down, 1)).toList();
    }

    @Override
    public List<Sheet> sheets() {
        return typesetter().stream()
                .flatMap(typesetter -> parts.stream().map(part -> part.apply(typesetter)))
                .toList();
    }

    @Override
    public boolean covers(Input.Cursor cursor) {
        return solids.stream().anyMatch(area -> pixels(area).contains(cursor.x(), cursor.y()))
                || wantsWorld.test(cursor);
    }

    private Quad rounded(Rect area, Color color) {
        return new Quad(area, color, new Fill.Shape(6 * scale(), 0));
    }
}
