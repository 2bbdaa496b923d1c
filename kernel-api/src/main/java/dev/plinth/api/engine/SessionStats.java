package dev.plinth.api.engine;

import dev.plinth.api.scene.Percentiles;
import java.time.Instant;
import java.util.Optional;

/**
 * What a session has cost so far.
 *
 * @param firstTick when any scene first finished a tick
 * @param frameTime the frame thread's work, without its waits for the clock or for scripts
 * @param drawCalls of the last frame or capture
 */
public record SessionStats(
        String scriptEngine,
        Optional<Instant> firstTick,
        long frames,
        Percentiles frameTime,
        int drawCalls) {}
