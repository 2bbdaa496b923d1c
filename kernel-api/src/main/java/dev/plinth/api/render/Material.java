package dev.plinth.api.render;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The look of a surface. Immutable.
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
 * @param finish what few materials set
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
        boolean doubleSided,
        Finish finish) {
    /** The look of an entity that has no material of its own. */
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
                false,
                Finish.PLAIN);
    }

    /** The textures that it has. */
    public List<Texture> textures() {
        return Stream.of(
                        baseTexture,
                        alphaTexture,
                        emissiveTexture,
                        normalTexture,
                        metallicRoughnessTexture,
                        finish.occlusionTexture())
                .filter(Objects::nonNull)
                .toList();
    }

    /** The same material, with its base texture moved. */
    public Material withUv(UvTransform newUv) {
        return with(baseColor, newUv, baseTexture, finish);
    }

    /** The same material, with another finish. */
    public Material withFinish(Finish newFinish) {
        return with(baseColor, uv, baseTexture, newFinish);
    }

    /** The same material, with another base colour and base texture. */
    public Material withBase(Color color, @Nullable Texture texture) {
        return with(color, uv, texture, finish);
    }

    private Material with(
            Color color, UvTransform newUv, @Nullable Texture texture, Finish newFinish) {
        return new Material(
                lit,
                color,
                alphaCutoff,
                blended,
                metallic,
                roughness,
                emissive,
                specular,
                newUv,
                texture,
                alphaTexture,
                emissiveTexture,
                normalTexture,
                metallicRoughnessTexture,
                doubleSided,
                newFinish);
    }

    /**
     * The finer points of a material.
     *
     * @param occlusionTexture its red channel is the share of the sky's light that gets there
     * @param occlusionStrength from 0, where that texture counts for nothing, to 1
     * @param normalScale scales the slopes of the normal texture
     * @param castsShadows a blended material casts none, whatever this says
     */
    public record Finish(
            @Nullable Texture occlusionTexture,
            float occlusionStrength,
            float normalScale,
            boolean castsShadows) {
        /** No occlusion, slopes as they are, and shadows. */
        public static final Finish PLAIN = new Finish(null, 1, 1, true);

        /** As {@link #PLAIN}, without shadows. */
        public static final Finish SHADOWLESS = new Finish(null, 1, 1, false);
    }

    /** A texture is sampled at offset + uv × scale. */
    public record UvTransform(float offsetU, float offsetV, float scaleU, float scaleV) {
        /** Leaves the texture where it is. */
        public static final UvTransform IDENTITY = new UvTransform(0, 0, 1, 1);
    }
}
