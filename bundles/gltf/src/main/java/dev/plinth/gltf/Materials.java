package dev.plinth.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** A file's materials, with glTF's defaults. */
final class Materials {
    static final String UNLIT = "KHR_materials_unlit";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String TRANSFORM = "KHR_texture_transform";
    private static final String SPECULAR = "KHR_materials_specular";

    /** Far past white, and small enough that no product overflows a shader's floats. */
    private static final float BRIGHTEST = 1000;

    private final Document document;
    private final Textures textures;
    private final Map<@Nullable Integer, Look> looks = new HashMap<>();

    /** Which of a primitive's texture coordinates a material reads, and how it transforms them. */
    record Mapping(int set, Matrix3x2fc transform) {}

    record Look(String name, Material material, Mapping mapping) {}

    Materials(Document document) {
        this.document = document;
        textures = new Textures(document);
    }

    Look of(@Nullable Integer index) {
        return looks.computeIfAbsent(
                index,
                _ ->
                        read(
                                index == null
                                        ? new de.javagl.jgltf.impl.v2.Material()
                                        : Checks.at(
                                                document.gltf.getMaterials(), index, "material")));
    }

    private Look read(de.javagl.jgltf.impl.v2.Material source) {
        MaterialPbrMetallicRoughness pbr = metallicRoughness(source);
        String alphaMode = Checks.or(source.getAlphaMode(), "OPAQUE");
        float[] base = Checks.vector(pbr.getBaseColorFactor(), "a base colour", 1, 1, 1, 1);
        JsonNode specular = document.extension(source, SPECULAR);
        // A mesh has one pair of coordinates, so the most telling texture decides them.
        Mapping mapping =
                mapping(
                        Stream.of(
                                        pbr.getBaseColorTexture(),
                                        source.getEmissiveTexture(),
                                        source.getNormalTexture(),
                                        pbr.getMetallicRoughnessTexture(),
                                        source.getOcclusionTexture())
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElseGet(TextureInfo::new));
        var material =
                new Material(
                        document.extension(source, UNLIT).isMissingNode(),
                        new Color(
                                fraction(base[0]),
                                fraction(base[1]),
                                fraction(base[2]),
                                fraction(base[3])),
                        alphaMode.equals("MASK")
                                ? Math.clamp(Checks.or(source.getAlphaCutoff(), 0.5f), 0, BRIGHTEST)
                                : 0,
                        alphaMode.equals("BLEND"),
                        fraction(Checks.or(pbr.getMetallicFactor(), 1f)),
                        fraction(Checks.or(pbr.getRoughnessFactor(), 1f)),
                        light(
                                Checks.vector(
                                        source.getEmissiveFactor(), "an emissive colour", 0, 0, 0),
                                number(
                                        document.extension(source, EMISSIVE_STRENGTH)
                                                .path("emissiveStrength"),
                                        1)),
                        light(
                                Checks.vector(
                                        document.convert(
                                                specular.path("specularColorFactor"),
                                                float[].class),
                                        "a specular colour",
                                        1,
                                        1,
                                        1),
                                number(specular.path("specularFactor"), 1)),
                        Material.UvTransform.IDENTITY,
                        textures.of(pbr.getBaseColorTexture()),
                        null,
                        textures.of(source.getEmissiveTexture()),
                        textures.of(source.getNormalTexture()),
                        textures.of(pbr.getMetallicRoughnessTexture()),
                        Checks.or(source.isDoubleSided(), false),
                        finish(source, mapping));
        return new Look(Checks.or(source.getName(), ""), material, mapping);
    }

    private Material.Finish finish(de.javagl.jgltf.impl.v2.Material source, Mapping mapping) {
        var occlusion = source.getOcclusionTexture();
        var normal = source.getNormalTexture();
        // Occlusion that was baked for other coordinates would stain the surface.
        boolean fits = occlusion != null && mapping(occlusion).equals(mapping);
        float scale = normal == null ? 1 : Checks.or(normal.getScale(), 1f);
        return new Material.Finish(
                fits ? textures.of(occlusion) : null,
                fits ? fraction(Checks.or(occlusion.getStrength(), 1f)) : 1,
                Math.clamp(scale, -BRIGHTEST, BRIGHTEST),
                true);
    }

    /** The older specular-glossiness model is drawn as a non-metal with its diffuse colour. */
    private MaterialPbrMetallicRoughness metallicRoughness(
            de.javagl.jgltf.impl.v2.Material source) {
        JsonNode glossy = document.extension(source, SPECULAR_GLOSSINESS);
        if (!glossy.isObject()) {
            return Checks.or(source.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
        }
        float[] diffuse =
                Checks.vector(
                        document.convert(glossy.path("diffuseFactor"), float[].class),
                        "a diffuse colour",
                        1,
                        1,
                        1,
                        1);
        var pbr = new MaterialPbrMetallicRoughness();
        pbr.setBaseColorFactor(
                new float[] {
                    fraction(diffuse[0]),
                    fraction(diffuse[1]),
                    fraction(diffuse[2]),
                    fraction(diffuse[3])
                });
        pbr.setBaseColorTexture(document.convert(glossy.path("diffuseTexture"), TextureInfo.class));
        pbr.setMetallicFactor(0f);
        pbr.setRoughnessFactor(1 - fraction(number(glossy.path("glossinessFactor"), 1)));
        return pbr;
    }

    private Mapping mapping(TextureInfo info) {
        JsonNode transform = document.extension(info, TRANSFORM);
        JsonNode offset = transform.path("offset");
        JsonNode scale = transform.path("scale");
        return new Mapping(
                transform.path("texCoord").asInt(Checks.or(info.getTexCoord(), 0)),
                new Matrix3x2f()
                        .translation(number(offset.path(0), 0), number(offset.path(1), 0))
                        // Anticlockwise on the image, whose V points down.
                        .rotate(-number(transform.path("rotation"), 0))
                        .scale(number(scale.path(0), 1), number(scale.path(1), 1)));
    }

    private static Color light(float[] color, float strength) {
        return new Color(
                Math.clamp(color[0] * strength, 0, BRIGHTEST),
                Math.clamp(color[1] * strength, 0, BRIGHTEST),
                Math.clamp(color[2] * strength, 0, BRIGHTEST),
                1);
    }

    private static float number(JsonNode node, float fallback) {
        return node.isNumber() && Float.isFinite(node.floatValue()) ? node.floatValue() : fallback;
    }

    private static float fraction(float value) {
        return value > 0 ? Math.min(value, 1) : 0;
    }
}
