package dev.plinth.hud;

import dev.plinth.api.comms.Crowd;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Optional;

/** The top left corner: where the player is, a small map, and a button for each tool. */
final class Corner {
    private static final float WIDTH = 168;
    private static final float CAPTION = 38;
    private static final float MAP = 104;
    private static final float BUTTON = 22;
    private static final float ZOOM = 20;
    private static final float HEIGHT = CAPTION + MAP + 2 * BUTTON + 4 * Theme.GAP;

    static final Rect AREA = new Rect(Theme.MARGIN, Theme.MARGIN, WIDTH, HEIGHT);

    private final Space space;
    private final Atlas atlas;

    Corner(Space space, Atlas atlas) {
        this.space = space;
        this.atlas = atlas;
    }

    /** Returns the tool that was clicked. */
    Optional<Tool> draw(Gui gui, Dialogs dialogs) {
        gui.panel(AREA, Theme.GLASS);
        Rect inside = AREA.inset(Theme.GAP, Theme.GAP, Theme.GAP, Theme.GAP);
        Parcel parcel = Parcel.under(space.player().position());
        var row = new Rect(inside.x() + 2, inside.y(), inside.width() - 4, 17);
        gui.label(row, atlas.titleAt(parcel).orElse("Empty land"), Theme.LABEL);
        int others = Crowd.of(space).avatars().size();
        gui.label(
                row.placed(0, row.height(), 1),
                others == 0 ? parcel.toString() : parcel + " \u00b7 " + others + " nearby",
                Theme.SMALL);
        var map = new Rect(inside.x(), inside.y() + CAPTION, inside.width(), MAP);
        atlas.draw(gui, atlas.aroundPlayer(map, ZOOM));

        Tool clicked = gui.mouse().clicks(map) ? Tool.MAP : null;
        float top = map.bottom() + Theme.GAP;
        for (List<Tool> pair :
                List.of(List.of(Tool.MAP, Tool.EMOTES), List.of(Tool.SETTINGS, Tool.CONSOLE))) {
            for (Tool tool : pair) {
                Rect place =
                        Gui.column(
                                new Rect(inside.x(), top, inside.width(), BUTTON),
                                pair.indexOf(tool),
                                pair.size());
                String text = gui.mouse().over(place) ? "Key " + tool.keyName : tool.title;
                clicked = gui.button(place, text, dialogs.shows(tool)) ? tool : clicked;
                if (tool == Tool.CONSOLE && Journal.of(space).hasUnreadErrors()) {
                    gui.dot(place.right() - 3, place.y() + 3, 5, Theme.ERROR);
                }
            }
            top += BUTTON + Theme.GAP;
        }
        return Optional.ofNullable(clicked);
    }
}
