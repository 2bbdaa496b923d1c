package dev.plinth.kernel.ecs;

import dev.plinth.api.render.Material;

/** The material that an entity is drawn with. */
public final class Surface extends Owned {
    Material material = Material.DEFAULT;
}
