package dev.plinth.api.player;

import dev.plinth.api.space.Space;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: the emotes that the user plays at will, with no scene's say. Frame thread only. */
@ConsumerType
public interface EmoteWheel {
    /** The most emotes that a wheel has. */
    int SLOTS = 10;

    /** What is on the local player's wheel, in order. Names may change as emotes load. */
    List<Entry> entries(Space space);

    /** Plays the emote with an entry's id, in place of the one that is playing. */
    void play(Space space, String id);

    /** Ends the local player's emote, if one is playing. */
    void stop(Space space);

    /**
     * One emote on the wheel. Immutable.
     *
     * @param name for display; untrusted
     */
    record Entry(String name, String id) {}
}
