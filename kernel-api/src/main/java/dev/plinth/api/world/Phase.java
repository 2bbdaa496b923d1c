package dev.plinth.api.world;

/** The steps of a scene's frame, in ADR-148's order. Drawing follows the last. */
public enum Phase {
    /** Moves things. Observers hear what it writes to the store before the next phase. */
    ANIMATE,
    /** Adjusts placements that depend on others. */
    TRANSFORM,
    /** Works with colliders, now that things have been placed. */
    PHYSICS,
    /** Asks about the settled world. */
    QUERY,
    /** Writes results. Runs only in a frame that answers the script, so once for each tick. */
    REPLY
}
