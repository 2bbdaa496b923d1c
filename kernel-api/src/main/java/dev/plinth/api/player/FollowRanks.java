package dev.plinth.api.player;

/**
 * The ranks in {@code Phase.TRANSFORM} at which the player and the camera catch up with what a
 * scene has animated in this frame. From rank 0 on, entities 1 and 2 are where they will be drawn.
 * Any thread.
 */
public final class FollowRanks {
    /** A platform carries the player. Colliders have followed their models by now. */
    public static final int CARRY_PLAYER = -80;

    /** Entity 1, and all that is parented to it, goes where the player is. */
    public static final int PLACE_PLAYER = -70;

    /** A scene's camera gives its {@link Influence.Shot}. */
    public static final int GIVE_SHOT = -60;

    /** The camera follows the player or the shot. */
    public static final int MOVE_CAMERA = -50;

    /** Entity 2, and all that is parented to it, goes where the camera is. */
    public static final int PLACE_CAMERA = -40;

    private FollowRanks() {}
}
