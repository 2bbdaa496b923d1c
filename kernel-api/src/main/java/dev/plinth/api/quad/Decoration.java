package dev.plinth.api.quad;

import dev.plinth.api.render.Texture;
import java.util.List;

/**
 * Something that an entity shows besides its mesh and its model. Its content is worked out only
 * when it is to be drawn, which spares a headless run the work. Frame thread only.
 */
public sealed interface Decoration permits Assembly, Panel, Particles {
    /** Brings its content up to date. Whoever is about to draw it calls this. */
    void refresh();

    /** The textures to keep loaded while it is there. */
    List<Texture> textures();
}
