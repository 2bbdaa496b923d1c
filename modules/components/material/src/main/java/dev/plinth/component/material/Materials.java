package dev.plinth.component.material;

import decentraland.sdk.components.Material.MaterialTransparencyMode;
import decentraland.sdk.components.Material.PBMaterial;
import decentraland.sdk.components.Material.PBMaterial.PbrMaterial;
import decentraland.sdk.components.Material.PBMaterial.UnlitMaterial;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;

/** Turns the SDK's materials into the renderer's, with the protocol's defaults. */
final class Materials {
    private static final float DEFAULT_CUTOFF = 0.5f;

    private final Textures textures;

    Materials(Textures textures) {
        this.textures = textures;
    }

    Material of(PBMaterial value) {
        return switch (value.getMaterialCase()) {
            case PBR -> pbr(value.getPbr());
            case UNLIT -> unlit(value.getUnlit());
            case MATERIAL_NOT_SET -> Material.DEFAULT;
        };
    }

    /** Its alpha texture is left out, as the protocol says. */
    private Material pbr(PbrMaterial value) {
        Color color = value.hasAlbedoColor() ? Colors.linear(value.getAlbedoColor()) : Color.WHITE;
        MaterialTransparencyMode mode =
                value.hasTransparencyMode()
                        ? value.getTransparencyMode()
                        : MaterialTransparencyMode.MTM_AUTO;
        boolean blended =
                switch (mode) {
                    case MTM_OPAQUE, MTM_ALPHA_TEST -> false;
                    case MTM_ALPHA_BLEND, MTM_ALPHA_TEST_AND_ALPHA_BLEND -> true;
                    case MTM_AUTO, UNRECOGNIZED -> color.a() < 1;
                };
        boolean cutOut =
                switch (mode) {
                    case MTM_OPAQUE, MTM_ALPHA_BLEND -> false;
                    case MTM_ALPHA_TEST, MTM_ALPHA_TEST_AND_ALPHA_BLEND -> true;
                    case MTM_AUTO, UNRECOGNIZED -> !blended && value.hasAlphaTest();
                };
        float glow = intensity(value.hasEmissiveIntensity(), value.getEmissiveIntensity(), 2);
        // The Unity explorer, too, lets directIntensity scale nothing but reflections.
        float shine =
                intensity(value.hasSpecularIntensity(), value.getSpecularIntensity(), 1)
                        * intensity(value.hasDirectIntensity(), value.getDirectIntensity(), 1);
        return new Material(
                        true,
                        color,
                        cutOut
                                ? fraction(
                                        value.hasAlphaTest(), value.getAlphaTest(), DEFAULT_CUTOFF)
                                : 0,
                        blended,
                        fraction(value.hasMetallic(), value.getMetallic(), 0.5f),
                        fraction(value.hasRoughness(), value.getRoughness(), 0.5f),
                        Colors.scaled(Colors.linear(value.getEmissiveColor()), glow),
                        Colors.scaled(
                                value.hasReflectivityColor()
                                        ? Colors.linear(value.getReflectivityColor())
                                        : Color.WHITE,
                                shine),
                        Textures.uvTransform(value.getTexture()),
                        textures.of(value.getTexture()),
                        null,
                        textures.of(value.getEmissiveTexture()),
                        textures.of(value.getBumpTexture()))
                .withFinish(finish(value.hasCastShadows(), value.getCastShadows()));
    }

    private Material unlit(UnlitMaterial value) {
        Color color =
                value.hasDiffuseColor() ? Colors.linear(value.getDiffuseColor()) : Color.WHITE;
        Texture base = textures.of(value.getTexture());
        Texture alpha = textures.of(value.getAlphaTexture());
        boolean blended = alpha != null || color.a() < 1;
        boolean cutOut = !blended && base != null;
        return new Material(
                        false,
                        color,
                        cutOut
                                ? fraction(
                                        value.hasAlphaTest(), value.getAlphaTest(), DEFAULT_CUTOFF)
                                : 0,
                        blended,
                        0,
                        1,
                        Color.BLACK,
                        Color.BLACK,
                        Textures.uvTransform(value.getTexture()),
                        base,
                        alpha,
                        null,
                        null)
                .withFinish(finish(value.hasCastShadows(), value.getCastShadows()));
    }

    private static Material.Finish finish(boolean given, boolean castsShadows) {
        return given && !castsShadows ? Material.Finish.SHADOWLESS : Material.Finish.PLAIN;
    }

    private static float fraction(boolean given, float value, float fallback) {
        return given && !Float.isNaN(value) ? Math.clamp(value, 0, 1) : fallback;
    }

    private static float intensity(boolean given, float value, float fallback) {
        return given && !Float.isNaN(value) ? Math.clamp(value, 0, Colors.BRIGHTEST) : fallback;
    }
}
