package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.renderer.gpu.PipelineSpec;
import java.util.Collections;

/** The numbers that differ between the members of a group, laid out as mesh.vert reads them. */
final class Instances {
    static final PipelineSpec.VertexInput LAYOUT =
            new PipelineSpec.VertexInput(true, Collections.nCopies(9, 4));
    static final int FLOATS = 36;

    private Instances() {}

    /** Takes a matrix of 12 floats. */
    static void writePlacement(
            float[] to, int instance, float[] matrix, int pose, Geometry geometry) {
        int at = instance * FLOATS;
        System.arraycopy(matrix, 0, to, at, 12);
        put(
                to,
                at + 12,
                (float) pose,
                (float) geometry.firstVertex,
                (float) geometry.vertices,
                (float) geometry.targets);
    }

    static void writeMaterial(float[] to, int instance, Material material, Looks.Look look) {
        int at = instance * FLOATS;
        put(to, at + 16, material.baseColor(), material.baseColor().a());
        put(to, at + 20, material.emissive(), material.roughness());
        put(to, at + 24, material.specular(), material.metallic());
        Material.UvTransform uv = material.uv();
        put(to, at + 28, uv.offsetU(), uv.offsetV(), uv.scaleU(), uv.scaleV());
        Material.Finish finish = material.finish();
        put(
                to,
                at + 32,
                material.alphaCutoff(),
                finish.occlusionStrength(),
                finish.normalScale(),
                (float) look.number);
    }

    private static void put(float[] to, int at, Color color, float fourth) {
        put(to, at, color.r(), color.g(), color.b(), fourth);
    }

    private static void put(float[] to, int at, float x, float y, float z, float w) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
        to[at + 3] = w;
    }
}
