package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Material;
import org.jspecify.annotations.Nullable;

/** One mesh of one entity, as the renderer last heard of it. */
final class Drawable {
    final Box box = new Box();
    @Nullable Material material;

    /** Null while there is no room for it. */
    @Nullable Group group;

    /** Among its group's members. */
    int index;
}
