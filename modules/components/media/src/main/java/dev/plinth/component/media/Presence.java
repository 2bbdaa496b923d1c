package dev.plinth.component.media;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.SceneWorld;
import org.jspecify.annotations.Nullable;

/** Where the player is, as one scene's media see it. */
final class Presence {
    private static final double FADE_SECONDS = 0.25;

    private final SceneWorld world;
    private @Nullable Parcel parcel;
    private boolean near;
    private double lastSeconds = Double.NaN;
    private double level;

    Presence(SceneWorld world) {
        this.world = world;
    }

    Moment advance(Frame frame) {
        boolean first = Double.isNaN(lastSeconds);
        double elapsed = first ? 0 : frame.seconds() - lastSeconds;
        double fade = first ? 1 : elapsed / FADE_SECONDS;
        lastSeconds = frame.seconds();
        level = Math.clamp(level + (world.hasPlayer() ? fade : -fade), 0, 1);
        boolean audible = level > 0 || world.hasPlayer();
        return new Moment(elapsed, frame.deltaSeconds(), audible || isNear(), audible);
    }

    /** From 0 to 1: sound fades as the player comes and goes. */
    float level() {
        return (float) level;
    }

    private boolean isNear() {
        Parcel now = Parcel.under(world.scene().space().player().position());
        if (!now.equals(parcel)) {
            parcel = now;
            SceneManifest manifest = world.scene().definition().manifest();
            near =
                    manifest.parcels().stream()
                            .anyMatch(
                                    each ->
                                            Math.abs(each.x() - now.x()) <= 1
                                                    && Math.abs(each.y() - now.y()) <= 1);
        }
        return near;
    }
}
