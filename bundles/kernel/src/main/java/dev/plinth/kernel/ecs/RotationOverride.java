package dev.plinth.kernel.ecs;

import org.joml.Quaternionf;

/** An orientation in scene space that replaces the one the hierarchy would give. */
public final class RotationOverride extends Owned {
    final Quaternionf rotation = new Quaternionf();
}
