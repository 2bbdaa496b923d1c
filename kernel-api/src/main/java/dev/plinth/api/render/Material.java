package dev.plinth.api.render;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
 * @param metallicRoughnessTexture its green channel scales the roughness, and its blue the metallic
 * @param doubleSided whether the backs of triangles are drawn too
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
        @Nullable Texture normalTexture,
        @Nullable Texture metallicRoughnessTexture,
        boolean doubleSided) {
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

    /** Makes a material that is one-sided, and equally rough and metallic all over. */
    public Material(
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
        this(
                lit,
                baseColor,
                alphaCutoff,
                blended,
                metallic,
                roughness,
                emissive,
                specular,
                uv,
                baseTexture,
                alphaTexture,
                emissiveTexture,
                normalTexture,
                null,
                false);
    }

    /** The textures that it has. */
    public List<Texture> textures() {
        return Stream.of(
                        baseTexture,
                        alphaTexture,
                        emissiveTexture,
                        normalTexture,
                        metallicRoughnessTexture)
                .filter(Objects::nonNull)
                .toList();
    }

    public Material withUv(UvTransform newUv) {
        return new Material(
                lit,
                baseColor,
                alphaCutoff,
                blended,
                metallic,
                roughness,
                emissive,
                specular,
                newUv,
                baseTexture,
                alphaTexture,
                emissiveTexture,
                normalTexture,
                metallicRoughnessTexture,
                doubleSided);
    }

    /** A texture is sampled at offset + uv × scale. */
    public record UvTransform(float offsetU, float offsetV, float scaleU, float scaleV) {
        public static final UvTransform IDENTITY = new UvTransform(0, 0, 1, 1);
    }
}
