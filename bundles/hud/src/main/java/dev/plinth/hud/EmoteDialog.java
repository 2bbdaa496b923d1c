package dev.plinth.hud;

import dev.plinth.api.engine.Services;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.space.Space;
import java.util.List;

/** The emotes on the player's wheel. */
final class EmoteDialog implements Dialog {
    private static final int COLUMNS = 2;
    private static final int MAX_NAME = 40;
    private static final float BUTTON = 34;

    private final Space space;
    private final Services services;

    EmoteDialog(Space space, Services services) {
        this.space = space;
        this.services = services;
    }

    @Override
    public String title() {
        return "Emotes";
    }

    @Override
    public Rect size() {
        return new Rect(
                0,
                0,
                300,
                Math.max(1, Math.ceilDiv(entries().size(), COLUMNS)) * (BUTTON + Theme.GAP)
                        - Theme.GAP);
    }

    @Override
    public boolean draw(Gui gui, Rect area) {
        List<EmoteWheel.Entry> entries = entries();
        if (entries.isEmpty()) {
            gui.label(area, "The avatar has no emotes.", Theme.SMALL);
        }
        boolean played = false;
        for (int i = 0; i < entries.size(); i++) {
            EmoteWheel.Entry entry = entries.get(i);
            int row = i / COLUMNS;
            var line =
                    new Rect(area.x(), area.y() + row * (BUTTON + Theme.GAP), area.width(), BUTTON);
            if (gui.button(
                    Gui.column(line, i % COLUMNS, COLUMNS),
                    Theme.brief(entry.name(), MAX_NAME),
                    false)) {
                services.find(EmoteWheel.class).ifPresent(wheel -> wheel.play(space, entry.id()));
                played = true;
            }
        }
        return !played;
    }

    private List<EmoteWheel.Entry> entries() {
        return services.find(EmoteWheel.class).map(wheel -> wheel.entries(space)).orElse(List.of());
    }
}
