package dev.plinth.api.space;

/**
 * What one frame took. Immutable.
 *
 * @param workNanos the frame thread's work, without its waits for the clock or for scripts
 */
public record FrameCost(long workNanos, int drawCalls) {}
