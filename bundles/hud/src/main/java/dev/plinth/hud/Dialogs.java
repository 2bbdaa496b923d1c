package dev.plinth.hud;

import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import org.jspecify.annotations.Nullable;

/** The one dialog that is open, and the scene that is to hear of it. */
final class Dialogs {
    private static final float PADDING = 16;
    private static final float HEADER = 36;

    private final Space space;
    private @Nullable Open open;

    private record Open(
            Dialog dialog,
            @Nullable Tool tool,
            @Nullable ExplorerUi panel,
            @Nullable Scene scene,
            int requestId) {
        void tell(boolean opened) {
            if (panel != null && scene != null) {
                Guest.tellPanel(scene, panel, requestId, opened);
            }
        }
    }

    Dialogs(Space space) {
        this.space = space;
    }

    boolean isOpen() {
        return open != null;
    }

    boolean shows(Tool tool) {
        return open != null && open.tool() == tool;
    }

    void open(
            Dialog dialog,
            @Nullable Tool tool,
            @Nullable ExplorerUi panel,
            @Nullable Scene scene,
            int requestId) {
        open = new Open(dialog, tool, panel, scene, requestId);
        open.tell(true);
    }

    void close() {
        if (open != null) {
            open.tell(false);
            open = null;
        }
    }

    /** A scene that stays while this bundle leaves must hear the end of what it saw begin. */
    void closeFor(Scene scene) {
        if (open != null
                && open.scene() != null
                && open.scene().definition().id().equals(scene.definition().id())
                && (open.tool() == null || space.scenes().contains(scene))) {
            close();
        }
    }

    void draw(Gui gui) {
        if (open == null) {
            return;
        }
        Dialog dialog = open.dialog();
        Rect inside = card(gui, dialog.title(), dialog.size());
        var cross =
                new Rect(inside.right() - Theme.ROW, inside.y() - HEADER - 2, Theme.ROW, Theme.ROW);
        boolean dismissed = gui.button(cross, "\u00d7", false);
        if (!dialog.draw(gui, inside) || dismissed) {
            close();
        }
    }

    /** Draws a card with a title, and returns the room under that. */
    static Rect card(Gui gui, String title, Rect wanted) {
        Rect room = gui.screen.inset(Theme.MARGIN, Theme.MARGIN, Theme.MARGIN, Theme.MARGIN);
        Rect card =
                Gui.centred(
                                room,
                                wanted.width() + 2 * PADDING,
                                wanted.height() + 2 * PADDING + HEADER)
                        .within(room);
        gui.panel(card, Theme.CARD);
        gui.outline(card, Theme.LIT, Theme.CORNER, 1);
        Rect inside = card.inset(PADDING, PADDING, PADDING, PADDING);
        gui.label(
                new Rect(inside.x(), inside.y(), inside.width() - Theme.ROW, Theme.ROW - 4),
                title,
                Theme.TITLE);
        return inside.inset(0, HEADER, 0, 0);
    }
}
