package dev.plinth.api.audio;

import dev.plinth.api.asset.Sound;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A sound as it is heard in one frame. Immutable.
 *
 * @param cue an object that is the same from frame to frame; with another, the voice starts anew
 * @param pieces to be heard one after another, all of one rate and number of channels. A stream
 *     drops those that are over, and adds others at the end
 * @param seconds how far into the first piece it is
 * @param loop whether the only piece repeats
 * @param pitch its speed, above zero; 1 is as recorded
 * @param gain from 0 to 1, with whatever distance takes from it
 * @param place in metres from the listener, who has +X to the right, +Y above and +Z ahead; null
 *     for a sound that comes from nowhere
 */
public record Voice(
        Object cue,
        List<Sound> pieces,
        double seconds,
        boolean loop,
        float pitch,
        float gain,
        @Nullable Vector3fc place) {
    /** Copies the pieces, and refuses a voice that has none. */
    public Voice {
        if (pieces.isEmpty()) {
            throw new IllegalArgumentException("a voice needs a sound");
        }
        pieces = List.copyOf(pieces);
    }
}
