package dev.plinth.api.model;

import java.util.List;

/** An animation of a model. It starts at 0 and lasts for this many seconds. */
public record Clip(String name, float seconds, List<ClipChannel> channels) {
    /** Copies the channels. */
    public Clip {
        channels = List.copyOf(channels);
    }
}
