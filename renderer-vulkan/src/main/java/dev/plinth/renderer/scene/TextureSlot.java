package dev.plinth.renderer.scene;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textures of a material, in the order of their bindings and variant bits in mesh.frag. */
enum TextureSlot {
    BASE,
    ALPHA,
    EMISSIVE,
    NORMAL,
    METALLIC_ROUGHNESS;

    static final List<TextureSlot> ALL = List.of(values());

    @Nullable Texture of(Material material) {
        return switch (this) {
            case BASE -> material.baseTexture();
            case ALPHA -> material.alphaTexture();
            case EMISSIVE -> material.emissiveTexture();
            case NORMAL -> material.normalTexture();
            case METALLIC_ROUGHNESS -> material.metallicRoughnessTexture();
        };
    }

    /** Whether its texels are sRGB colours rather than plain numbers. */
    boolean holdsColor() {
        return this == BASE || this == EMISSIVE;
    }
}
