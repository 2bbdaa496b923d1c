package dev.plinth.api.quad;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.Texture;
import java.util.List;
import java.util.function.Supplier;

/** Further meshes, which are drawn like the entity's own. Frame thread only. */
public final class Assembly implements Decoration {
    private final List<Texture> textures;
    private final Supplier<List<Piece>> content;
    private List<Piece> pieces = List.of();

    /**
     * Makes one that is empty until its first refresh.
     *
     * @param textures all that its pieces have or wait for
     * @param content asked at each refresh, so its answer may follow an image that is loading. It
     *     must not throw, and should give the same list for as long as nothing changes
     */
    public Assembly(List<Texture> textures, Supplier<List<Piece>> content) {
        this.textures = List.copyOf(textures);
        this.content = content;
    }

    @Override
    public void refresh() {
        pieces = content.get();
    }

    /** The pieces of the last refresh. */
    public List<Piece> pieces() {
        return pieces;
    }

    @Override
    public List<Texture> textures() {
        return textures;
    }

    /** A mesh in the entity's space. Immutable. */
    public record Piece(Mesh mesh, Material material) {}
}
