package dev.plinth.kernel.ecs;

import org.joml.Vector3f;

/** A position in scene space that replaces the one the hierarchy would give. */
public final class PositionOverride extends Owned {
    final Vector3f position = new Vector3f();
}
