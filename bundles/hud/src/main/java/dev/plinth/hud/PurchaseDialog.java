package dev.plinth.hud;

import dev.plinth.api.quad.Rect;

/** Tells the player that what a scene offers cannot be bought here. */
record PurchaseDialog(String urn) implements Dialog {
    private static final int MAX_URN = 200;

    @Override
    public String title() {
        return "Purchase";
    }

    @Override
    public Rect size() {
        return new Rect(0, 0, 400, 120);
    }

    @Override
    public boolean draw(Gui gui, Rect area) {
        Gui.Words words =
                gui.words(
                        "Plinth cannot make purchases. Nothing has been bought or charged.",
                        Theme.BODY,
                        area.width(),
                        2);
        gui.write(words, area.x(), area.y());
        gui.write(
                gui.words(Theme.brief(urn, MAX_URN), Theme.SMALL, area.width(), 2),
                area.x(),
                area.y() + words.height() + Theme.GAP);
        return !gui.button(Gui.lastRow(area), "Close", false);
    }
}
