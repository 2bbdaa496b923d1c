package dev.plinth.kernel.ecs;

import dev.plinth.api.render.Mesh;
import org.jspecify.annotations.Nullable;

/** The mesh that an entity is drawn with. */
public final class Shape extends Owned {
    @Nullable Mesh mesh;
}
