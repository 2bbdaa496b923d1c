package dev.plinth.realm;

import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps an arriving player from falling until the floor has been downloaded. Frame thread only. */
final class Foothold {
    private static final double MAX_SECONDS = 30;
    private static final double RADIUS_METRES = 0.5;

    private final Space space;
    private final Vector3dc spot;
    private final double until;

    Foothold(Space space) {
        this.space = space;
        spot = new Vector3d(space.player().position());
        until = space.epochSeconds() + MAX_SECONDS;
    }

    /** Returns whether it is still needed. */
    boolean hold() {
        Vector3d feet = space.player().position();
        if (spot.y() <= 0
                || Math.hypot(feet.x - spot.x(), feet.z - spot.z()) > RADIUS_METRES
                || space.epochSeconds() > until
                || floorHasLoaded()) {
            return false;
        }
        feet.y = Math.max(feet.y, spot.y());
        return true;
    }

    private boolean floorHasLoaded() {
        List<Scene> here =
                space.scenes().stream()
                        .filter(
                                scene ->
                                        !scene.definition().manifest().portable()
                                                && scene.definition().manifest().covers(spot))
                        .toList();
        if (here.isEmpty()) {
            return Whereabouts.of(space).settled();
        }
        return here.stream()
                .allMatch(
                        scene ->
                                scene.state().failed()
                                        || (scene.ticks() >= 2 && !space.loadingAssets()));
    }
}
