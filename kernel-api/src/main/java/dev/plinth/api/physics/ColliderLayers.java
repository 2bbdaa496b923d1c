package dev.plinth.api.physics;

/** The SDK's collider layers. A query finds a collider if their masks share a bit. */
public final class ColliderLayers {
    /** What the pointer's ray finds. */
    public static final int POINTER = 1;

    /** Walls and floors: what stops the player. No player is on this layer. */
    public static final int PHYSICS = 2;

    /** Every player, the local one included. */
    public static final int PLAYER = 4;

    /** The local player. */
    public static final int MAIN_PLAYER = 8;

    private ColliderLayers() {}
}
