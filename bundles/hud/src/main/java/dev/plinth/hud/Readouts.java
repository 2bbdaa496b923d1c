package dev.plinth.hud;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.space.Whereabouts;
import java.util.List;
import java.util.Optional;

/** What the HUD only shows: the crosshair, hints, how far loading is, and other bundles' notes. */
final class Readouts {
    /** A file that loads sooner than this is not worth a card that comes and goes. */
    private static final double PATIENCE_SECONDS = 0.5;

    private static final int MAX_HINTS = 6;
    private static final int MAX_TEXT = 120;
    private static final float CARD_WIDTH = 280;
    private static final float HINT = 26;
    private static final Color SHADE = Color.BLACK.withAlpha(0.6f);

    private final Space space;
    private Optional<Input.Cursor> cursor = Optional.empty();
    private int waiting;
    private int mostWaiting;
    private double waited;

    Readouts(Space space) {
        this.space = space;
    }

    void update(Frame frame) {
        cursor = frame.input().cursor();
        waiting =
                space.pendingAssets()
                        + (int) space.scenes().stream().filter(Readouts::isStarting).count()
                        + (Whereabouts.of(space).settled() ? 0 : 1);
        mostWaiting = waiting == 0 ? 0 : Math.max(mostWaiting, waiting);
        waited = waiting == 0 ? 0 : waited + frame.deltaSeconds();
    }

    private static boolean isStarting(Scene scene) {
        return scene.state() == SceneState.NOT_STARTED || scene.state() == SceneState.STARTING;
    }

    void draw(Gui gui, boolean crosshair, boolean notes) {
        Viewport viewport = space.viewport();
        float x = cursor.map(it -> it.x() / viewport.scale()).orElse(gui.screen.width() / 2);
        float y = cursor.map(it -> it.y() / viewport.scale()).orElse(gui.screen.height() / 2);
        if (viewport.pointerLocked() && crosshair) {
            if (!viewport.hints().isEmpty()) {
                gui.outline(Gui.centred(gui.screen, 18, 18), Color.WHITE, 9, 1.5f);
            }
            gui.dot(gui.screen.width() / 2, gui.screen.height() / 2, 3.5f, SHADE);
            gui.dot(gui.screen.width() / 2, gui.screen.height() / 2, 2.5f, Color.WHITE);
        }
        hints(gui, x, y);
        if (waited > PATIENCE_SECONDS) {
            progress(gui);
        }
        if (notes) {
            notes(gui);
        }
    }

    private void hints(Gui gui, float x, float y) {
        List<Viewport.Hint> hints =
                space.viewport().hints().stream().distinct().limit(MAX_HINTS).toList();
        float top = Math.min(y + HINT / 2, gui.screen.bottom() - hints.size() * (HINT + 2));
        for (Viewport.Hint hint : hints) {
            Gui.Words key =
                    gui.line(keyOf(hint.action()), Theme.in(Theme.LABEL, Color.BLACK), CARD_WIDTH);
            Gui.Words text =
                    gui.line(
                            Theme.brief(hint.text(), MAX_TEXT), Theme.BODY, gui.screen.width() / 2);
            float cap = key.width() + 2 * Theme.GAP;
            float width = cap + text.width() + 3 * Theme.GAP;
            float left = Math.max(0, Math.min(x + HINT / 2, gui.screen.right() - width));
            gui.fill(new Rect(left, top, width, HINT), Theme.GLASS, Theme.GAP);
            gui.fill(new Rect(left + 4, top + 4, cap, HINT - 8), Color.WHITE, 4);
            gui.write(key, left + 4 + Theme.GAP, top + (HINT - key.height()) / 2);
            gui.write(text, left + 4 + cap + Theme.GAP, top + (HINT - text.height()) / 2);
            top += HINT + 2;
        }
    }

    static String keyOf(InputAction action) {
        return switch (action) {
            case IA_POINTER -> "Click";
            case IA_PRIMARY -> "E";
            case IA_SECONDARY -> "F";
            case IA_FORWARD -> "W";
            case IA_BACKWARD -> "S";
            case IA_RIGHT -> "D";
            case IA_LEFT -> "A";
            case IA_JUMP -> "Space";
            case IA_WALK -> "Ctrl";
            case IA_MODIFIER -> "Shift";
            case IA_ACTION_3 -> "1";
            case IA_ACTION_4 -> "2";
            case IA_ACTION_5 -> "3";
            case IA_ACTION_6 -> "4";
            case IA_ANY, UNRECOGNIZED -> "Any";
        };
    }

    private void progress(Gui gui) {
        var card = new Rect((gui.screen.width() - CARD_WIDTH) / 2, Theme.MARGIN, CARD_WIDTH, 46);
        gui.fill(card, Theme.GLASS, Theme.CORNER);
        Rect inside = card.inset(Theme.MARGIN, Theme.GAP, Theme.MARGIN, Theme.MARGIN);
        String what =
                Guests.underfoot(space)
                        .filter(Readouts::isStarting)
                        .map(scene -> " " + Atlas.titleOf(scene.definition()))
                        .orElse("");
        int done = mostWaiting - waiting;
        var row = new Rect(inside.x(), inside.y(), inside.width(), 20);
        Gui.Words count = gui.line(done + " of " + mostWaiting, Theme.SMALL, row.width());
        gui.label(row.inset(0, 0, count.width() + Theme.GAP, 0), "Loading" + what, Theme.LABEL);
        gui.write(
                count, row.right() - count.width(), row.y() + (row.height() - count.height()) / 2);
        var track = new Rect(inside.x(), inside.bottom() - 4, inside.width(), 4);
        gui.fill(track, Theme.LIT, 2);
        gui.fill(
                new Rect(track.x(), track.y(), Math.max(4, track.width() * done / mostWaiting), 4),
                Theme.ACCENT,
                2);
    }

    private void notes(Gui gui) {
        float top = Corner.AREA.bottom() + Theme.GAP;
        for (String note : space.viewport().notes()) {
            Gui.Words words = gui.line(Theme.brief(note, MAX_TEXT), Theme.SMALL, CARD_WIDTH);
            var pill =
                    new Rect(
                            Corner.AREA.x(),
                            top,
                            words.width() + 2 * Theme.CORNER,
                            words.height() + Theme.GAP);
            gui.fill(pill, Theme.GLASS, Theme.GAP);
            gui.write(words, pill.x() + Theme.CORNER, top + Theme.GAP / 2);
            top = pill.bottom() + 2;
        }
    }
}
