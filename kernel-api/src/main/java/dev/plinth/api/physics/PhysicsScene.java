package dev.plinth.api.physics;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * An engine's copy of a space's bodies. The kernel asks it only with finite numbers, unit
 * directions, and positive distances and radii. A body's matrix is finite, but may be flat,
 * mirrored, sheared or huge.
 */
@ConsumerType
public interface PhysicsScene extends Collisions, AutoCloseable {
    /** Adds a body, or takes note of its new place and layers. Its geometry never changes. */
    void put(Body body);

    /** Does nothing if the body is not here. */
    void remove(Body body);

    @Override
    void close();
}
