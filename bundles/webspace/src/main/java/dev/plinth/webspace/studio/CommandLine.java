package dev.plinth.webspace.studio;

import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.TextField;
import dev.plinth.webspace.edit.Commands;
import java.util.List;

/** The line that a slash opens, and the commands that it could become. */
final class CommandLine {
    private static final int MAX_LENGTH = 4096;
    private static final int MOST_SHOWN = 10;
    private static final float WIDTH = 520;
    private static final float LINE = 20;

    private final Commands commands;
    private final Notices notices;
    private final TextField field = new TextField(MAX_LENGTH);
    private boolean open;

    CommandLine(Commands commands, Notices notices) {
        this.commands = commands;
        this.notices = notices;
    }

    boolean isOpen() {
        return open;
    }

    void open(String start) {
        open = true;
        field.setText(start);
    }

    void type(Typing.Stroke stroke, Overlay overlay) {
        switch (field.type(Typing.of(stroke), overlay::copy)) {
            case EDITING -> {}
            case LEFT -> open = false;
            case NEXT, PREVIOUS ->
                    commands.matching(field.text()).stream()
                            .findFirst()
                            .filter(_ -> !field.text().contains(" "))
                            .ifPresent(this::complete);
            case SUBMITTED -> {
                open = false;
                if (!field.text().isBlank()) {
                    notices.attempt(() -> commands.run(field.text()));
                }
            }
        }
    }

    void draw(Overlay overlay, Frame frame) {
        if (!open) {
            return;
        }
        var _ =
                field.type(
                        new Typing(List.of(), overlay.input().typing().composing()), overlay::copy);
        List<Commands.Entry> all = commands.matching(field.text());
        List<Commands.Entry> shown = all.subList(0, Math.min(all.size(), MOST_SHOWN));
        Rect screen = overlay.screen();
        float width = Math.min(WIDTH, screen.width());
        float height =
                Overlay.ROW
                        + LINE * (shown.size() + (all.size() > shown.size() ? 1 : 0))
                        + 2 * Overlay.PADDING;
        var panel =
                new Rect(
                        (screen.width() - width) / 2,
                        screen.bottom() - Overlay.MARGIN - height,
                        width,
                        height);
        overlay.panel(panel);
        Rect inside =
                panel.inset(Overlay.PADDING, Overlay.PADDING, Overlay.PADDING, Overlay.PADDING);
        var row = new Rect(inside.x(), inside.y(), inside.width(), LINE);
        for (Commands.Entry entry : shown) {
            overlay.label(
                    row,
                    "/" + entry.name() + " " + entry.arguments(),
                    overlay.hovers(row) ? Overlay.ACCENT : Color.WHITE,
                    0);
            overlay.label(row, entry.summary(), Overlay.DIM, 1);
            if (overlay.pressed() && overlay.hovers(row)) {
                complete(entry);
            }
            row = row.placed(0, LINE, 1);
        }
        if (all.size() > shown.size()) {
            overlay.label(
                    row,
                    "and " + (all.size() - shown.size()) + " more: type a letter",
                    Overlay.DIM,
                    0);
        }
        var line =
                new Rect(
                        inside.x(),
                        inside.bottom() - Overlay.ROW + Overlay.GAP,
                        inside.width(),
                        Overlay.ROW - Overlay.GAP);
        overlay.fill(line, Color.BLACK);
        overlay.label(line.inset(Overlay.GAP, 0, 0, 0), "/", Overlay.DIM, 0);
        Rect typed = line.inset(Overlay.MARGIN, 0, Overlay.GAP, 0);
        Rect box = overlay.pixels(typed);
        overlay.paint(
                typed,
                typesetter ->
                        field.paint(
                                typesetter,
                                overlay.letters(Color.WHITE),
                                box,
                                0,
                                0.5f,
                                TextField.Mode.blinking(frame.seconds())));
        overlay.focus(field.caret().placed(box.x(), box.y(), 1));
    }

    private void complete(Commands.Entry entry) {
        field.setText(entry.name() + " ");
    }
}
