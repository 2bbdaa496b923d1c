package dev.plinth.hud;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.text.TextStyle;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** What scenes ask the player's consent for, one at a time. Any thread may ask. */
final class Questions {
    /** A scene must not get its answer from a click that was meant for something else. */
    private static final double DEAF_SECONDS = 0.5;

    private static final int MAX_NAME = 60;
    private static final int MAX_DETAIL = 8000;
    private static final float WIDTH = 440;
    private static final float DETAIL_HEIGHT = 140;
    private static final float POINTS_PER_NOTCH = 40;
    private static final TextStyle DETAIL = TextStyle.of(TextStyle.Font.MONO, 13, Color.WHITE);
    private static final List<Map.Entry<String, Prompter.Answer>> ANSWERS =
            List.of(
                    Map.entry("Allow", Prompter.Answer.ALLOW),
                    Map.entry("Always", Prompter.Answer.ALWAYS_ALLOW),
                    Map.entry("Deny", Prompter.Answer.DENY),
                    Map.entry("Never", Prompter.Answer.ALWAYS_DENY));

    private final Queue<Question> waiting = new ConcurrentLinkedQueue<>();
    private @Nullable Question shown;
    private double shownAt;
    private float scrolled;

    private record Question(
            String wish, String detail, CompletableFuture<Prompter.Answer> answer) {}

    CompletableFuture<Prompter.Answer> ask(Scene scene, Action action, String detail) {
        String name = Theme.brief(scene.definition().name(), MAX_NAME);
        String text =
                detail.length() > MAX_DETAIL
                        ? detail.substring(0, MAX_DETAIL)
                                + "\u2026 ("
                                + detail.length()
                                + " characters in all)"
                        : detail;
        var question =
                new Question(
                        "The scene \u201c" + name + "\u201d wants to " + action.wording() + ".",
                        Theme.printable(text),
                        new CompletableFuture<>());
        waiting.add(question);
        var _ = question.answer().whenComplete((_, _) -> waiting.remove(question));
        return question.answer();
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Returns whether there was one. */
    boolean refuseFirst() {
        Question first = waiting.peek();
        return first != null && first.answer().complete(Prompter.Answer.DENY);
    }

    void withdrawAll() {
        waiting.forEach(question -> question.answer().cancel(false));
    }

    void draw(Gui gui, Frame frame) {
        Question question = waiting.peek();
        if (!Objects.equals(question, shown)) {
            shown = question;
            shownAt = frame.seconds();
            scrolled = 0;
        }
        if (question == null) {
            return;
        }
        float width = Math.max(Theme.ROW, Math.min(WIDTH, gui.screen.width() - 5 * Theme.MARGIN));
        Gui.Words wish = gui.words(question.wish(), Theme.BODY, width, Integer.MAX_VALUE);
        Gui.Words detail =
                gui.words(question.detail(), DETAIL, width - 3 * Theme.GAP, Integer.MAX_VALUE);
        float boxHeight = Math.min(detail.height(), DETAIL_HEIGHT) + 2 * Theme.GAP;
        float height = wish.height() + boxHeight + Theme.ROW + 2 * Theme.MARGIN;
        Rect area = Dialogs.card(gui, "Permission", new Rect(0, 0, width, height));
        gui.write(wish, area.x(), area.y());
        drawDetail(
                gui,
                area.inset(0, wish.height() + Theme.MARGIN, 0, Theme.ROW + Theme.MARGIN),
                detail);
        for (int i = 0; i < ANSWERS.size(); i++) {
            Rect place = Gui.column(Gui.lastRow(area), i, ANSWERS.size());
            if (gui.button(place, ANSWERS.get(i).getKey(), false)
                    && frame.seconds() - shownAt >= DEAF_SECONDS) {
                question.answer().complete(ANSWERS.get(i).getValue());
            }
        }
    }

    private void drawDetail(Gui gui, Rect box, Gui.Words detail) {
        gui.fill(box, Color.BLACK, Theme.GAP);
        Rect inside = box.inset(Theme.GAP, Theme.GAP, Theme.GAP, Theme.GAP);
        float hidden = Math.max(0, detail.height() - inside.height());
        scrolled = Math.clamp(scrolled - POINTS_PER_NOTCH * gui.mouse().wheelOver(box), 0, hidden);
        gui.clipped(inside, () -> gui.write(detail, inside.x(), inside.y() - scrolled));
        if (hidden > 1) {
            float share = inside.height() / detail.height();
            gui.fill(
                    new Rect(
                            inside.right() - 2,
                            inside.y() + scrolled * share,
                            4,
                            inside.height() * share),
                    Theme.WARNING,
                    2);
        }
    }
}
