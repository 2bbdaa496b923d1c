package dev.plinth.webspace.studio;

import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextField;
import dev.plinth.api.text.Typesetter;
import dev.plinth.webspace.document.Keywords;
import dev.plinth.webspace.edit.Editor;
import dev.plinth.webspace.edit.Styling;
import dev.plinth.webspace.edit.TextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shows a text's words with the caret, while the object shows them in their styles. */
final class TextPanel {
    private static final float WIDTH = 640;
    private static final float HEIGHT = 170;
    private static final Color SELECTED = Overlay.ACCENT.withAlpha(0.6f);
    private static final Map<Styling, String> NAMES =
            Map.of(
                    Styling.H1,
                    "H1",
                    Styling.H2,
                    "H2",
                    Styling.BULLET,
                    "•",
                    Styling.NUMBER,
                    "1.",
                    Styling.BOLD,
                    "B",
                    Styling.ITALIC,
                    "I",
                    Styling.UNDERLINE,
                    "U",
                    Styling.STRIKE,
                    "S");

    private final TextCursor cursor;
    private final Notices notices;
    private boolean open = true;
    private boolean selecting;
    private float scroll;
    private Rect caret = new Rect(0, 0, 0, 0);

    TextPanel(Editor editor, Notices notices) {
        cursor = new TextCursor(editor);
        this.notices = notices;
    }

    boolean isOpen() {
        return open && cursor.alive();
    }

    void type(Typing.Stroke stroke, Overlay overlay) {
        switch (stroke) {
            case Typing.Text(String text) -> cursor.type(text);
            case Typing.Pasted(String text) -> cursor.type(text);
            case Typing.Command key -> {
                Optional<TextBlock> lines =
                        overlay.typesetter()
                                .filter(
                                        _ ->
                                                key.key() == Typing.Key.UP
                                                        || key.key() == Typing.Key.DOWN)
                                .map(typesetter -> layout(typesetter, overlay, cursor.text()));
                if (lines.isPresent()) {
                    Rect at = lines.get().caret(cursor.caret());
                    cursor.moveTo(
                            lines.get()
                                    .indexAt(
                                            at.x(),
                                            at.y()
                                                    + at.height()
                                                            * (key.key() == Typing.Key.UP
                                                                    ? -0.5f
                                                                    : 1.5f)),
                            key.selecting());
                } else {
                    open = key.key() != Typing.Key.ESCAPE && key.key() != Typing.Key.TAB;
                    cursor.obey(key, overlay::copy);
                }
            }
            case Typing.Dropped _ -> {}
        }
    }

    void draw(Overlay overlay, Frame frame) {
        Rect panel = panel(overlay);
        overlay.panel(panel);
        var row =
                new Rect(
                        panel.x() + Overlay.PADDING,
                        panel.y() + Overlay.PADDING,
                        panel.width() - 2 * Overlay.PADDING,
                        Overlay.ROW);
        List<Styling> stylings = List.of(Styling.values());
        for (int i = 0; i < stylings.size(); i++) {
            Styling styling = stylings.get(i);
            if (overlay.button(
                    Overlay.cell(row, i, stylings.size()),
                    NAMES.getOrDefault(styling, Keywords.of(styling)),
                    false)) {
                notices.attempt(() -> cursor.style(styling));
            }
        }
        overlay.label(
                new Rect(row.x(), panel.bottom() - Overlay.ROW, row.width(), Overlay.ROW),
                "Esc when you are done",
                Overlay.DIM,
                1);
        Rect page = page(overlay);
        Rect box = overlay.pixels(page);
        selecting = overlay.down() && (selecting || (overlay.pressed() && overlay.hovers(page)));
        if (selecting) {
            overlay.typesetter()
                    .ifPresent(
                            typesetter ->
                                    overlay.input()
                                            .cursor()
                                            .ifPresent(
                                                    at ->
                                                            cursor.moveTo(
                                                                    layout(
                                                                                    typesetter,
                                                                                    overlay,
                                                                                    cursor.text())
                                                                            .indexAt(
                                                                                    at.x()
                                                                                            - box
                                                                                                    .x(),
                                                                                    at.y() - box.y()
                                                                                            + scroll),
                                                                    !overlay.pressed())));
        }
        boolean lit = TextField.Mode.blinking(frame.seconds()) == TextField.Mode.CARET_ON;
        overlay.paint(page, typesetter -> paint(typesetter, overlay, box, lit));
        overlay.focus(caret.placed(box.x(), box.y(), 1));
    }

    private List<Quad> paint(Typesetter typesetter, Overlay overlay, Rect box, boolean lit) {
        String composing = overlay.input().typing().composing();
        TextBlock block =
                layout(
                        typesetter,
                        overlay,
                        new StringBuilder(cursor.text())
                                .insert(cursor.caret(), composing)
                                .toString());
        Rect at = block.caret(cursor.caret() + composing.length());
        scroll = Math.round(Math.min(at.y(), Math.max(scroll, at.bottom() - box.height())));
        caret = new Rect(Math.round(at.x()), at.y() - scroll, overlay.scale(), at.height());
        var quads = new ArrayList<Quad>();
        int start = cursor.start();
        int end = cursor.end();
        for (TextBlock.Line line : block.lines()) {
            for (TextBlock.Cluster cluster : line.clusters()) {
                if (cluster.start() >= start && cluster.start() < end) {
                    quads.add(
                            new Quad(
                                    new Rect(
                                            cluster.left(),
                                            line.top() - scroll,
                                            cluster.right() - cluster.left(),
                                            line.bottom() - line.top()),
                                    SELECTED));
                }
            }
        }
        quads.addAll(Overlay.moved(block, 0, -scroll));
        if (lit) {
            quads.add(new Quad(caret, Color.WHITE));
        }
        return quads;
    }

    private static TextBlock layout(Typesetter typesetter, Overlay overlay, String text) {
        return typesetter.layout(
                text,
                overlay.letters(Color.WHITE),
                TextBox.wrapped(Math.max(1, overlay.pixels(page(overlay)).width() - Overlay.GAP)));
    }

    private static Rect panel(Overlay overlay) {
        Rect screen = overlay.screen();
        float width = Math.min(WIDTH, screen.width());
        return new Rect(
                (screen.width() - width) / 2,
                screen.bottom() - Overlay.MARGIN - HEIGHT,
                width,
                HEIGHT);
    }

    private static Rect page(Overlay overlay) {
        return panel(overlay)
                .inset(
                        Overlay.MARGIN,
                        Overlay.ROW + 2 * Overlay.PADDING,
                        Overlay.MARGIN,
                        Overlay.ROW);
    }
}
