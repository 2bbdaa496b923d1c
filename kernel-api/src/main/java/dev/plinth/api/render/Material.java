package dev.plinth.api.render;

import org.jspecify.annotations.Nullable;

/**
 * The look of a surface.
 *
 * @param lit whether light shades it; if not, only the base colour and alpha count
 * @param alphaCutoff fragments with less alpha are dropped; 0 keeps all
 * @param blended whether alpha mixes it with what lies behind
 * @param emissive may be brighter than 1
 * @param specular tints and scales a non-metal's reflections
 * @param uv applies to the base texture only
 * @param alphaTexture its red channel times its alpha scales the alpha
 */
public record Material(
        boolean lit,
        Color baseColor,
        float alphaCutoff,
        boolean blended,
        float metallic,
        float roughness,
        Color emissive,
        Color specular,
        UvTransform uv,
        @Nullable Texture baseTexture,
        @Nullable Texture alphaTexture,
        @Nullable Texture emissiveTexture,
        @Nullable Texture normalTexture) {
    public static final Material DEFAULT =
            new Material(
                    true,
                    Color.WHITE,
                    0,
                    false,
                    0,
                    0.5f,
                    Color.BLACK,
                    Color.WHITE,
                    UvTransform.IDENTITY,
                    null,
                    null,
                    null,
                    null);

    /** A texture is sampled at offset + uv × scale. */
    public record UvTransform(float offsetU, float offsetV, float scaleU, float scaleV) {
        public static final UvTransform IDENTITY = new UvTransform(0, 0, 1, 1);
    }
}
