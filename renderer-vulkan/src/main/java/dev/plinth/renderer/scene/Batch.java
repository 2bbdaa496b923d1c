package dev.plinth.renderer.scene;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What drawables must share to be drawn in one call: a mesh, a winding, textures and a way of
 * shading. Colours and all other numbers belong to each instance.
 *
 * @param material stands for all members' in everything but its numbers
 */
record Batch(Mesh mesh, Material material, boolean mirrored) {
    boolean accepts(Mesh otherMesh, Material other, boolean otherMirrored) {
        return mesh.equals(otherMesh)
                && mirrored == otherMirrored
                && Variant.of(material) == Variant.of(other)
                && Objects.equals(material.baseTexture(), other.baseTexture())
                && Objects.equals(material.alphaTexture(), other.alphaTexture())
                && Objects.equals(material.emissiveTexture(), other.emissiveTexture())
                && Objects.equals(material.normalTexture(), other.normalTexture())
                && Objects.equals(
                        material.metallicRoughnessTexture(), other.metallicRoughnessTexture());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Batch batch && accepts(batch.mesh, batch.material, batch.mirrored);
    }

    @Override
    public int hashCode() {
        int hash = mesh.hashCode();
        hash = 31 * hash + Objects.hashCode(material.baseTexture());
        hash = 31 * hash + Objects.hashCode(material.alphaTexture());
        hash = 31 * hash + Objects.hashCode(material.emissiveTexture());
        return 31 * hash + Objects.hashCode(material.normalTexture());
    }
}
