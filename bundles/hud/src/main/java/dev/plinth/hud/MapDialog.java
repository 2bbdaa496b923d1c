package dev.plinth.hud;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.engine.Services;
import dev.plinth.api.player.Travel;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Space;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A map that can be dragged and zoomed, and that takes the player to a parcel. */
final class MapDialog implements Dialog {
    private static final float LEAST_ZOOM = 6;
    private static final float GREATEST_ZOOM = 64;
    private static final float CLICK_SLACK = 4;
    private static final float BUTTON = 110;

    private final Space space;
    private final Services services;
    private final Atlas atlas;
    private Atlas.Window window;
    private Atlas.@Nullable Window grabbed;
    private @Nullable Parcel chosen;
    private @Nullable CompletableFuture<Boolean> journey;

    MapDialog(Space space, Services services, Atlas atlas) {
        this.space = space;
        this.services = services;
        this.atlas = atlas;
        window = atlas.aroundPlayer(Rect.UNIT, 28);
    }

    @Override
    public String title() {
        return "Map";
    }

    @Override
    public Rect size() {
        return new Rect(0, 0, 560, 420);
    }

    @Override
    public boolean draw(Gui gui, Rect area) {
        steer(gui.mouse(), area.inset(0, 0, 0, Theme.ROW + Theme.MARGIN));
        atlas.draw(gui, window);
        Rect row = Gui.lastRow(area);
        Parcel parcel = chosen;
        if (parcel == null) {
            gui.label(
                    row,
                    "Click a parcel to go there. Drag to move, and turn the wheel to zoom.",
                    Theme.SMALL);
            return true;
        }
        gui.clipped(window.area(), () -> gui.outline(window.of(parcel), Color.WHITE, 2, 2));
        boolean failed = journey != null && journey.isDone();
        if (failed && requireNonNull(journey).join()) {
            return false;
        }
        String caption = parcel + atlas.describe(parcel).map(it -> " \u00b7 " + it).orElse("");
        gui.label(
                row.inset(0, 0, BUTTON + Theme.GAP, 0),
                failed ? parcel + " cannot be reached" : caption,
                Theme.BODY);
        if (gui.button(row.inset(row.width() - BUTTON, 0, 0, 0), "Teleport", true)) {
            journey =
                    services.find(Travel.class)
                            .map(
                                    travel ->
                                            travel.go(space, parcel)
                                                    .toCompletableFuture()
                                                    .exceptionally(_ -> false))
                            .orElseGet(() -> CompletableFuture.completedFuture(false));
        }
        return true;
    }

    private void steer(Mouse mouse, Rect area) {
        float zoom =
                Math.clamp(
                        window.zoom() * (float) Math.pow(1.2, mouse.wheelOver(area)),
                        LEAST_ZOOM,
                        GREATEST_ZOOM);
        window = new Atlas.Window(area, window.east(), window.north(), zoom);
        float right = mouse.x() - mouse.startX();
        float down = mouse.y() - mouse.startY();
        boolean still = Math.hypot(right, down) < CLICK_SLACK;
        if (mouse.clicks(area)) {
            grabbed = window;
        } else if (grabbed != null && mouse.drags(area) && !still) {
            window =
                    new Atlas.Window(
                            area,
                            grabbed.east() - right / zoom,
                            grabbed.north() + down / zoom,
                            zoom);
        } else if (grabbed != null && !mouse.down()) {
            grabbed = null;
            if (still) {
                chosen = window.at(mouse.x(), mouse.y());
                journey = null;
            }
        }
    }
}
