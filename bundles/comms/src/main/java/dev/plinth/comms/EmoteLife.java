package dev.plinth.comms;

import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.AvatarEmoteCommand.PBAvatarEmoteCommand;
import dev.plinth.api.comms.Emoting;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Ends an emote when the player walks off, or after a usual length if nothing animates it. */
final class EmoteLife {
    private static final double USUAL_SECONDS = 5;
    private static final double LEEWAY_METRES = 1;

    /** A peer's emote overtakes the movement before it, which is played late. */
    private static final double SETTLING_SECONDS = 2 * Track.DELAY_SECONDS;

    private final Vector3d place = new Vector3d();
    private int seen;
    private double started;

    void update(Emoting emoting, Vector3dc position, double now) {
        Optional<PBAvatarEmoteCommand> playing = emoting.playing();
        if (playing.isEmpty()) {
            return;
        }
        if (emoting.count() != seen) {
            seen = emoting.count();
            started = now;
        }
        if (now - started <= SETTLING_SECONDS) {
            place.set(position);
        } else if (!playing.get().hasMask() && position.distance(place) > LEEWAY_METRES) {
            emoting.end(EmoteState.ES_INTERRUPTED);
        } else if (!playing.get().getLoop()
                && emoting.played().isEmpty()
                && now - started > USUAL_SECONDS) {
            emoting.end(EmoteState.ES_FINISHED);
        }
    }
}
