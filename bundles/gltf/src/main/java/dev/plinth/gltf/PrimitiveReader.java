package dev.plinth.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.plinth.api.render.Mesh;
import dev.plinth.gltf.Accessors.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Turns one primitive into a mesh. Scene space mirrors glTF's X, winds the other way and counts V
 * upwards.
 */
final class PrimitiveReader {
    private static final int POINTS = 0;
    private static final int LINES = 1;
    private static final int LINE_LOOP = 2;
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;
    private static final int JOINTS = Mesh.INFLUENCE_STRIDE / 2;

    private final Document document;
    private final Accessors accessors;
    private final MeshPrimitive primitive;
    private final Map<String, Integer> attributes;
    private final @Nullable DracoGeometry draco;
    private int count;

    PrimitiveReader(Document document, MeshPrimitive primitive) {
        this.document = document;
        this.primitive = primitive;
        accessors = new Accessors(document);
        attributes = Checks.or(primitive.getAttributes(), Map.of());
        JsonNode compressed = document.extension(primitive, DracoGeometry.EXTENSION);
        draco = compressed.isObject() ? new DracoGeometry(document, compressed) : null;
    }

    /** Empty if it has nothing to draw. */
    Optional<Mesh> read(Materials.Mapping mapping) {
        int mode = Checks.or(primitive.getMode(), TRIANGLES);
        if (mode < POINTS || mode > FAN || !attributes.containsKey("POSITION")) {
            return Optional.empty();
        }
        Table positions = table("POSITION");
        count = positions.count();
        boolean solid = draco != null || mode >= TRIANGLES;
        int[] indices =
                draco != null
                        ? triangles(draco.indices(), TRIANGLES)
                        : solid ? triangles(corners(), mode) : ends(corners(), mode);
        if (indices.length == 0) {
            return Optional.empty();
        }
        float[] vertices = document.floats((long) count * Mesh.STRIDE);
        putMirrored(fitting(positions, 3, "POSITION"), vertices, 0, Mesh.STRIDE);
        Optional<Table> normals = attribute("NORMAL", 3);
        normals.ifPresent(table -> putMirrored(table, vertices, 3, Mesh.STRIDE));
        attribute("TEXCOORD_" + mapping.set(), 2).ifPresent(uvs -> putUvs(uvs, mapping, vertices));
        float[] morphs = morphs(normals.isPresent());
        return Optional.of(
                solid
                        ? new Mesh(vertices, indices, colors(), influences(), morphs)
                        : new Strokes(document, vertices, indices)
                                .mesh(colors(), influences(), morphs));
    }

    /** The two ends of each line. A point is a line from a vertex to itself. */
    private int[] ends(float[] corners, int mode) {
        int lines =
                switch (mode) {
                    case POINTS, LINE_LOOP -> corners.length;
                    case LINES -> corners.length / 2;
                    default -> Math.max(corners.length - 1, 0);
                };
        document.spend(2L * lines * Integer.BYTES);
        int[] ends = new int[2 * lines];
        for (int i = 0; i < lines; i++) {
            int first = mode == LINES ? 2 * i : i;
            ends[2 * i] = (int) corners[first];
            ends[2 * i + 1] = (int) corners[mode == POINTS ? first : (first + 1) % corners.length];
        }
        return ends;
    }

    private float[] corners() {
        if (primitive.getIndices() != null) {
            return accessors.read(primitive.getIndices()).values;
        }
        float[] corners = document.floats(count);
        for (int i = 0; i < count; i++) {
            corners[i] = (float) i;
        }
        return corners;
    }

    private int[] triangles(float[] corners, int mode) {
        int triangles = mode == TRIANGLES ? corners.length / 3 : Math.max(corners.length - 2, 0);
        document.spend(3L * triangles * Integer.BYTES);
        int[] indices = new int[3 * triangles];
        for (int i = 0; i < triangles; i++) {
            int first = mode == TRIANGLES ? 3 * i : i;
            int odd = mode == STRIP ? i % 2 : 0;
            indices[3 * i] = (int) corners[mode == FAN ? 0 : first];
            indices[3 * i + 1] = (int) corners[first + 2 - odd];
            indices[3 * i + 2] = (int) corners[first + 1 + odd];
        }
        return indices;
    }

    private void putMirrored(Table vectors, float[] to, int start, int stride) {
        for (int i = 0; i < count; i++) {
            int at = start + i * stride;
            to[at] = 0 - vectors.get(i, 0);
            to[at + 1] = vectors.get(i, 1);
            to[at + 2] = vectors.get(i, 2);
        }
    }

    private void putUvs(Table uvs, Materials.Mapping mapping, float[] vertices) {
        var uv = new Vector2f();
        for (int i = 0; i < count; i++) {
            mapping.transform().transformPosition(uvs.get(i, 0), uvs.get(i, 1), uv);
            vertices[i * Mesh.STRIDE + 6] = uv.x;
            vertices[i * Mesh.STRIDE + 7] = 1 - uv.y;
        }
    }

    private float[] colors() {
        Table given = attribute("COLOR_0", 3).orElse(null);
        if (given == null) {
            return new float[0];
        }
        float[] colors = document.floats((long) count * Mesh.COLOR_STRIDE);
        for (int i = 0; i < colors.length; i++) {
            int channel = i % Mesh.COLOR_STRIDE;
            colors[i] =
                    channel < given.width
                            ? Math.clamp(given.get(i / Mesh.COLOR_STRIDE, channel), 0, 1)
                            : 1;
        }
        return colors;
    }

    private float[] influences() {
        Table joints = attribute("JOINTS_0", JOINTS).orElse(null);
        Table weights = attribute("WEIGHTS_0", JOINTS).orElse(null);
        if (joints == null || weights == null) {
            return new float[0];
        }
        float[] influences = document.floats((long) count * Mesh.INFLUENCE_STRIDE);
        for (int vertex = 0; vertex < count; vertex++) {
            int at = vertex * Mesh.INFLUENCE_STRIDE;
            float total = 0;
            for (int i = 0; i < JOINTS; i++) {
                total += Math.max(weights.get(vertex, i), 0);
            }
            for (int i = 0; i < JOINTS; i++) {
                // Exporters leave any number as the joint of a zero weight.
                if (weights.get(vertex, i) > 0) {
                    influences[at + i] = joints.get(vertex, i);
                    influences[at + JOINTS + i] = weights.get(vertex, i) / total;
                }
            }
            if (total == 0) {
                influences[at + JOINTS] = 1;
            }
        }
        return influences;
    }

    private float[] morphs(boolean withNormals) {
        List<Map<String, Integer>> targets = Checks.list(primitive.getTargets());
        float[] morphs = document.floats((long) targets.size() * count * Mesh.MORPH_STRIDE);
        int start = 0;
        for (Map<String, Integer> target : targets) {
            if (target.containsKey("POSITION")) {
                putMirrored(
                        fitting(accessors.read(target.get("POSITION")), 3, "morph target"),
                        morphs,
                        start,
                        Mesh.MORPH_STRIDE);
            }
            if (withNormals && target.containsKey("NORMAL")) {
                putMirrored(
                        fitting(accessors.read(target.get("NORMAL")), 3, "morph target"),
                        morphs,
                        start + 3,
                        Mesh.MORPH_STRIDE);
            }
            start += count * Mesh.MORPH_STRIDE;
        }
        return morphs;
    }

    private Optional<Table> attribute(String name, int width) {
        return attributes.containsKey(name)
                ? Optional.of(fitting(table(name), width, name))
                : Optional.empty();
    }

    private Table table(String name) {
        Integer accessor = attributes.get(name);
        return draco != null && draco.has(name)
                ? draco.read(
                        name,
                        Checks.or(
                                Checks.at(document.gltf.getAccessors(), accessor, "accessor")
                                        .isNormalized(),
                                false))
                : accessors.read(accessor);
    }

    private Table fitting(Table table, int width, String name) {
        Checks.require(
                table.width >= width && table.count() >= count,
                "a mesh's " + name + " does not fit its " + count + " vertices");
        return table;
    }
}
