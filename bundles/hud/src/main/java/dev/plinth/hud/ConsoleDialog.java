package dev.plinth.hud;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Space;
import dev.plinth.api.text.TextStyle;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What scenes have printed, and what the engine has said about them. */
final class ConsoleDialog implements Dialog {
    private static final int MOST_LINES_EACH = 12;
    private static final float BUTTONS_WIDTH = 320;
    private static final TextStyle STYLE = TextStyle.of(TextStyle.Font.MONO, 12, Color.WHITE);

    private final Space space;
    private boolean errorsOnly;
    private int newerHidden;

    ConsoleDialog(Space space) {
        this.space = space;
    }

    @Override
    public String title() {
        return "Console";
    }

    @Override
    public Rect size() {
        return new Rect(0, 0, 820, 420);
    }

    @Override
    public boolean draw(Gui gui, Rect area) {
        Journal journal = Journal.of(space);
        List<Map.Entry<SceneLog.Kind, String>> lines =
                journal.read().stream()
                        .filter(line -> !errorsOnly || Journal.isError(line.getKey()))
                        .toList();
        Rect box = area.inset(0, 0, 0, Theme.ROW + Theme.MARGIN);
        gui.fill(box, Color.BLACK, Theme.GAP);
        Rect inside = box.inset(Theme.GAP, Theme.GAP, Theme.GAP, Theme.GAP);
        newerHidden =
                Math.clamp(
                        newerHidden + 2L * Math.round(gui.mouse().wheelOver(box)),
                        0,
                        Math.max(0, lines.size() - 1));
        gui.clipped(inside, () -> write(gui, inside, lines.subList(0, lines.size() - newerHidden)));

        Rect last = Gui.lastRow(area);
        var row =
                new Rect(last.x(), last.y(), Math.min(last.width(), BUTTONS_WIDTH), last.height());
        errorsOnly ^= gui.button(Gui.column(row, 0, 3), "Errors only", errorsOnly);
        if (gui.button(Gui.column(row, 1, 3), "Copy", false)) {
            space.viewport()
                    .panes()
                    .copy(
                            lines.stream()
                                    .map(line -> Theme.printable(line.getValue()))
                                    .collect(Collectors.joining("\n")));
        }
        if (gui.button(Gui.column(row, 2, 3), "Clear", false)) {
            journal.clear();
        }
        return true;
    }

    private static void write(Gui gui, Rect area, List<Map.Entry<SceneLog.Kind, String>> lines) {
        float y = area.bottom();
        for (int i = lines.size() - 1; i >= 0 && y > area.y(); i--) {
            Color color =
                    switch (lines.get(i).getKey()) {
                        case CONSOLE_ERROR, ENGINE_ERROR -> Theme.ERROR;
                        case CONSOLE_WARNING, ENGINE_WARNING -> Theme.WARNING;
                        case ENGINE_NOTICE -> Theme.MUTED;
                        case CONSOLE_LOG -> Color.WHITE;
                    };
            Gui.Words words =
                    gui.words(
                            Theme.printable(lines.get(i).getValue()),
                            Theme.in(STYLE, color),
                            area.width(),
                            MOST_LINES_EACH);
            y -= words.height() + 2;
            gui.write(words, area.x(), y);
        }
    }
}
