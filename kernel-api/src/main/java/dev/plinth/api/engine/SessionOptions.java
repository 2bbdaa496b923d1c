package dev.plinth.api.engine;

import dev.plinth.api.asset.Size;
import java.time.Duration;
import java.util.Optional;

/**
 * How a session runs. Immutable.
 *
 * @param size of the window or the offscreen target
 * @param fixedStep if present, frames and scripts run in lockstep on virtual time
 * @param tickLimit no scene starts more ticks than this
 */
public record SessionOptions(
        Output output, Size size, Optional<Duration> fixedStep, long tickLimit, SceneLog log) {
    /** Where frames are drawn. */
    public enum Output {
        /** Nowhere. A renderer is opened only for a capture. */
        HEADLESS,
        /** Into a target that nobody sees, in every frame. */
        OFFSCREEN,
        /** Into a window. */
        WINDOW
    }
}
