package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textures of a material, in the order of their slots in material.glsl. */
enum TextureSlot {
    BASE(1),
    ALPHA(2),
    EMISSIVE(4),
    NORMAL(8),
    METALLIC_ROUGHNESS(16),
    OCCLUSION(32);

    static final List<TextureSlot> ALL = List.of(values());

    /** In a {@link Variant}. */
    final int bit;

    TextureSlot(int bit) {
        this.bit = bit;
    }

    @Nullable Texture of(Material material) {
        return switch (this) {
            case BASE -> material.baseTexture();
            case ALPHA -> material.alphaTexture();
            case EMISSIVE -> material.emissiveTexture();
            case NORMAL -> material.normalTexture();
            case METALLIC_ROUGHNESS -> material.metallicRoughnessTexture();
            case OCCLUSION -> material.finish().occlusionTexture();
        };
    }

    /** Whether its texels are sRGB colours rather than plain numbers. */
    boolean holdsColor() {
        return this == BASE || this == EMISSIVE;
    }
}
