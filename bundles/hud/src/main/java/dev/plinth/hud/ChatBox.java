package dev.plinth.hud;

import dev.plinth.api.comms.Chat;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Pane;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** What has been said nearby, and the line that the player types. */
final class ChatBox {
    private static final int MAX_KEPT = 100;
    private static final int MAX_NAME = 30;
    private static final int MOST_LINES_EACH = 8;
    private static final double SHOWN_SECONDS = 20;
    private static final float WIDTH = 300;
    private static final float HISTORY = 220;

    /** A name, a text, and the clock's reading. The space keeps them, so they are plain values. */
    private static final StateKey<List<Map.Entry<List<String>, Double>>> SAID =
            new StateKey<>("dev.plinth.hud.chat", ArrayList::new);

    private final Space space;
    private final Services services;
    private final List<Map.Entry<List<String>, Double>> said;
    private final TextField field = new TextField(Chat.MAX_LENGTH);
    private boolean open;
    private double touchedAt;
    private int newerHidden;

    ChatBox(Space space, Services services) {
        this.space = space;
        this.services = services;
        said = space.kept(SAID);
    }

    /** Anyone can take any name, so the end of the address stands beside it. */
    void heard(Profile speaker, String text) {
        String address = speaker.address();
        String tag = "#" + address.substring(Math.max(0, address.length() - 4));
        String name = Theme.brief(speaker.user().getDisplayName(), MAX_NAME);
        add(name.endsWith(tag) ? name : name + tag, Theme.brief(text, Chat.MAX_LENGTH));
    }

    private boolean add(String name, String text) {
        if (said.size() == MAX_KEPT) {
            said.removeFirst();
        }
        return said.add(Map.entry(List.of(name, text), space.epochSeconds()));
    }

    void draw(Gui gui, Frame frame, Pane pane, Typing own) {
        type(frame, open ? own : afterEnter(frame.input().typing()));
        float width = Math.max(Theme.ROW, Math.min(WIDTH, gui.screen.width() - 2 * Theme.MARGIN));
        var line =
                new Rect(
                        Theme.MARGIN,
                        gui.screen.bottom() - Theme.MARGIN - Theme.ROW,
                        width,
                        Theme.ROW);
        var history = new Rect(line.x(), line.y() - Theme.GAP - HISTORY, width, HISTORY);
        if (open) {
            gui.solids.add(history);
            newerHidden =
                    Math.clamp(
                            newerHidden + (long) Math.round(gui.mouse().wheelOver(history)),
                            0,
                            Math.max(0, said.size() - 1));
            gui.panel(line, Theme.CARD);
            gui.outline(line, Theme.ACCENT, Theme.CORNER, 1);
            Rect caret =
                    gui.field(
                            line.inset(Theme.CORNER, 0, Theme.CORNER, 0),
                            field,
                            TextField.Mode.blinking(frame.seconds() - touchedAt));
            space.viewport().panes().focus(pane, caret);
        } else {
            newerHidden = 0;
        }
        gui.clipped(history, () -> write(gui, history));
    }

    /**
     * Enter opens the line, which gets whatever follows it in the same frame. After a slash it ends
     * another bundle's command.
     */
    private Typing afterEnter(Typing typing) {
        int enter = typing.strokes().indexOf(new Typing.Command(Typing.Key.ENTER));
        open = enter >= 0 && !typing.text().split("\n", 2)[0].contains("/");
        return open
                ? new Typing(typing.strokes().subList(enter + 1, typing.strokes().size()), "")
                : Typing.NONE;
    }

    private void type(Frame frame, Typing typing) {
        touchedAt = open && typing.strokes().isEmpty() ? touchedAt : frame.seconds();
        TextField.Outcome outcome = field.type(typing, space.viewport().panes()::copy);
        if (outcome == TextField.Outcome.SUBMITTED) {
            say(field.text().strip());
            field.setText("");
        }
        open &= outcome == TextField.Outcome.EDITING;
    }

    private void say(String text) {
        if (text.isEmpty()) {
            return;
        }
        var _ =
                services.find(Chat.class)
                        .map(chat -> chat.say(text))
                        .orElseGet(() -> CompletableFuture.completedStage(false))
                        .thenCompose(
                                sent ->
                                        space.post(
                                                () ->
                                                        sent
                                                                || add(
                                                                        "Not sent: no room is joined",
                                                                        text)));
    }

    private void write(Gui gui, Rect area) {
        float y = area.bottom();
        float width = area.width() - 2 * Theme.CORNER;
        for (int i = said.size() - 1 - newerHidden; i >= 0 && y > area.y(); i--) {
            if (!open && space.epochSeconds() - said.get(i).getValue() > SHOWN_SECONDS) {
                return;
            }
            List<String> message = said.get(i).getKey();
            Gui.Words name =
                    gui.line(message.getFirst(), Theme.in(Theme.LABEL, Theme.FRIEND), width);
            Gui.Words text =
                    gui.words(
                            message.getLast(),
                            Theme.BODY,
                            width,
                            open ? Integer.MAX_VALUE : MOST_LINES_EACH);
            float height = name.height() + text.height() + Theme.CORNER;
            y -= height;
            gui.fill(
                    new Rect(
                            area.x(),
                            y,
                            Math.max(name.width(), text.width()) + 2 * Theme.CORNER,
                            height),
                    Theme.GLASS,
                    Theme.CORNER);
            gui.write(name, area.x() + Theme.CORNER, y + Theme.CORNER / 2);
            gui.write(text, area.x() + Theme.CORNER, y + Theme.CORNER / 2 + name.height());
            y -= Theme.CORNER / 2;
        }
    }
}
