package dev.plinth.api.scene;

/**
 * What a scene has cost so far. Immutable.
 *
 * @param ticks how many {@code onUpdate} calls have finished
 * @param entities how many of the scene's own entities are in the store
 * @param script time in the script, for each tick
 * @param host the engine's time for each tick: module calls, merging, systems and the reply
 */
public record SceneStats(long ticks, int entities, Percentiles script, Percentiles host) {}
