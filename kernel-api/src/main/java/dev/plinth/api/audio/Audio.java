package dev.plinth.api.audio;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: the loudspeakers. It keeps no time for anyone: a voice is heard for as long as it is
 * played in every frame, and each time says how far it has come. So a system that stops or leaves
 * falls silent, a successor takes up every voice where it is, and nothing depends on there being a
 * device, or this service. Frame thread only.
 */
@ConsumerType
public interface Audio {
    /** The key of the setting for the overall volume, from 0 to 1. It may change at any time. */
    String VOLUME = "audio.volume";

    /** Frames a second in {@link #mixed}. */
    int MIX_RATE = 48_000;

    /** Says that voices may follow, so that a device opens meanwhile, and not during a frame. */
    default void prepare() {}

    /** Has a voice heard until the next frame. */
    void play(Voice voice);

    /**
     * What was heard between the last two frames, left before right, if the setting {@code
     * audio.output} is {@code memory}. Empty otherwise, and until the first voice.
     */
    default float[] mixed() {
        return new float[0];
    }
}
