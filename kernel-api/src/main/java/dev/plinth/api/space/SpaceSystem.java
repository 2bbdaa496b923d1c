package dev.plinth.api.space;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: behaviour that belongs to no one scene, such as moving the camera. Frame thread
 * only.
 */
@ConsumerType
public interface SpaceSystem {
    /** Called on the frame thread, each frame, before the scenes' systems. */
    void update(Space space, Frame frame);

    /**
     * Whether to be updated for each {@linkplain Space#authoritative authoritative} space too, and
     * not only for the session's own.
     */
    default boolean serves() {
        return false;
    }

    /** An authoritative space has been closed, after its scenes were unloaded. */
    default void closed(Space space) {}
}
