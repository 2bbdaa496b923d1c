package dev.plinth.renderer.scene;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.renderer.gpu.PipelineSpec;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3fc;

/** The numbers that differ between the members of a batch, laid out as mesh.vert reads them. */
final class Instances {
    static final PipelineSpec.VertexInput LAYOUT =
            new PipelineSpec.VertexInput(true, List.of(3, 3, 3, 3, 4, 4, 4, 4, 1));
    static final int FLOATS = 29;

    private float[] values = new float[256 * FLOATS];
    private int end;

    void clear() {
        end = 0;
    }

    int count() {
        return end / FLOATS;
    }

    void add(Matrix4x3fc matrix, Material material) {
        if (end == values.length) {
            values = Arrays.copyOf(values, 2 * end);
        }
        matrix.get(values, end);
        end += 12;
        put(material.baseColor(), material.baseColor().a());
        put(material.emissive(), material.roughness());
        put(material.specular(), material.metallic());
        Material.UvTransform uv = material.uv();
        put(uv.offsetU(), uv.offsetV(), uv.scaleU(), uv.scaleV());
        values[end++] = material.alphaCutoff();
    }

    void copy(int index, FloatBuffer to) {
        to.put(values, index * FLOATS, FLOATS);
    }

    private void put(Color color, float fourth) {
        put(color.r(), color.g(), color.b(), fourth);
    }

    private void put(float x, float y, float z, float w) {
        values[end++] = x;
        values[end++] = y;
        values[end++] = z;
        values[end++] = w;
    }
}
