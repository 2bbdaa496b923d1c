package dev.plinth.api.space;

/**
 * One turn of the frame loop. Immutable.
 *
 * @param number counts from 1
 * @param seconds the engine's clock, which starts at 0
 * @param deltaSeconds the time since the frame before, capped so that a stall is no leap
 */
public record Frame(long number, double seconds, double deltaSeconds, Input input) {}
