package dev.plinth.hud;

import dev.plinth.api.quad.Rect;

/** What a card in the middle of the window holds. */
interface Dialog {
    String title();

    /** The room that it wants under the title, in points. It gets less in a small window. */
    Rect size();

    /** Returns whether it stays open. */
    boolean draw(Gui gui, Rect area);
}
