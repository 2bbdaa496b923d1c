package dev.plinth.api.quad;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.Texture;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Something that an entity shows besides its mesh and its model. Frame thread only. */
public sealed interface Decoration permits Decoration.Piece, Panel, Particles {
    /** The textures to keep loaded while it is there. Frame thread only. */
    List<Texture> textures();

    /**
     * A further mesh, drawn like the entity's own. Immutable.
     *
     * @param local from the mesh's space to the entity's; copied
     */
    record Piece(Mesh mesh, Material material, Matrix4x3fc local) implements Decoration {
        /** Copies the matrix. */
        public Piece {
            local = new Matrix4x3f(local);
        }

        @Override
        public List<Texture> textures() {
            return material.textures();
        }
    }
}
