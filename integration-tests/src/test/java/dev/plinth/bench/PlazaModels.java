package dev.plinth.bench;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.it.models.GltfFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;

/** The plaza's glTF files: tubes, since only their counts matter. */
final class PlazaModels {
    private static final int KINDS = 12;
    private static final int JOINTS = 24;
    private static final int SIDES = 6;
    private static final int UNSIGNED_BYTE = 5121;

    private PlazaModels() {}

    static void write(Path folder, PngEncoder png) throws IOException {
        for (int kind = 0; kind < KINDS; kind++) {
            Files.write(folder.resolve("prop-" + kind + ".glb"), prop(kind, png));
        }
        Files.write(folder.resolve("dancer.glb"), dancer());
    }

    /** Two parts of 24 triangles each, one of which has a texture of its own. */
    private static byte[] prop(int kind, PngEncoder png) {
        var file = new GltfFile();
        String texel = "%02x%02x%02xff".formatted(255 - 20 * kind, 60 + 15 * kind, 70 * kind % 256);
        var image =
                new Image(
                        new Size(64, 64),
                        ByteString.fromHex((texel.repeat(8) + "ffffffff".repeat(8)).repeat(256)));
        file.add(
                "images",
                "{'bufferView':%d}".formatted(file.view(png.encode(image).toByteArray(), "")));
        file.add("textures", "{'source':0}");
        file.add(
                "materials",
                "{'pbrMetallicRoughness':{'metallicFactor':0,'baseColorTexture':{'index':0}}}");
        file.add("materials", "{'pbrMetallicRoughness':{'roughnessFactor':0.3}}");
        float height = 0.4f + 0.1f * kind;
        file.add("nodes", "{'mesh':%d}".formatted(tube(file, 3, 0.3f, height, "", 0)));
        file.add(
                "nodes",
                "{'mesh':%d,'translation':[0,%s,0]}"
                        .formatted(tube(file, 3, 0.1f, 0.5f, "", 1), height));
        return file.glb();
    }

    /** A chain of joints that each turn, with a ring of vertices at each. */
    private static byte[] dancer() {
        var file = new GltfFile();
        file.add(
                "materials",
                "{'pbrMetallicRoughness':{'metallicFactor':0,'baseColorFactor':[1,0.2,0.1,1]}}");
        float bone = 2f / JOINTS;
        float[] binds = new float[16 * JOINTS];
        for (int joint = 0; joint < JOINTS; joint++) {
            file.add(
                    "nodes",
                    "{'translation':[0,%s,0]%s}"
                            .formatted(
                                    bone,
                                    joint + 1 < JOINTS ? ",'children':[" + (joint + 1) + "]" : ""));
            new Matrix4f().translation(0, -bone * (joint + 1), 0).get(binds, 16 * joint);
        }
        byte[] joints = new byte[4 * SIDES * JOINTS];
        float[] weights = new float[joints.length];
        for (int vertex = 0; vertex < SIDES * JOINTS; vertex++) {
            joints[4 * vertex] = (byte) (vertex / SIDES);
            weights[4 * vertex] = 1;
        }
        List<Integer> all = IntStream.range(0, JOINTS).boxed().toList();
        file.add(
                "skins",
                "{'joints':%s,'inverseBindMatrices':%d}"
                        .formatted(all, file.floats("MAT4", binds)));
        String skin =
                ",'JOINTS_0':%d,'WEIGHTS_0':%d"
                        .formatted(
                                file.accessor(
                                        file.view(joints, ""),
                                        UNSIGNED_BYTE,
                                        "VEC4",
                                        SIDES * JOINTS,
                                        ""),
                                file.floats("VEC4", weights));
        file.add("nodes", "{'mesh':%d,'skin':0}".formatted(tube(file, JOINTS, 0.2f, 2, skin, 0)));
        String sampler =
                "{'input':%d,'output':%d}"
                        .formatted(
                                file.floats("SCALAR", 0, 1, 2),
                                file.floats(
                                        "VEC4", 0, 0, -0.03f, 1, 0, 0, 0.03f, 1, 0, 0, -0.03f, 1));
        file.add(
                "animations",
                "{'samplers':[%s],'channels':%s}"
                        .formatted(
                                sampler,
                                all.stream()
                                        .map(
                                                "{'sampler':0,'target':{'node':%d,'path':'rotation'}}"
                                                        ::formatted)
                                        .toList()));
        return file.glb();
    }

    private static int tube(
            GltfFile file, int rings, float radius, float height, String attributes, int material) {
        int count = rings * SIDES;
        FloatBuffer positions = FloatBuffer.allocate(3 * count);
        FloatBuffer normals = FloatBuffer.allocate(3 * count);
        FloatBuffer uvs = FloatBuffer.allocate(2 * count);
        ByteBuffer indices = ByteBuffer.allocate(6 * (count - SIDES));
        for (int vertex = 0; vertex < count; vertex++) {
            int ring = vertex / SIDES;
            float around = (float) (vertex % SIDES) / SIDES;
            float up = ring / (rings - 1f);
            float x = (float) Math.sin(2 * Math.PI * around);
            float z = (float) Math.cos(2 * Math.PI * around);
            positions.put(radius * x).put(height * up).put(radius * z);
            normals.put(x).put(0).put(z);
            uvs.put(up).put(around);
            int next = ring * SIDES + (vertex + 1) % SIDES;
            if (ring + 1 < rings) {
                IntStream.of(vertex, next, next + SIDES, vertex, next + SIDES, vertex + SIDES)
                        .forEach(index -> indices.put((byte) index));
            }
        }
        return file.add(
                "meshes",
                "{'primitives':[{'attributes':{'POSITION':%d,'NORMAL':%d,'TEXCOORD_0':%d%s},'indices':%d,'material':%d}]}"
                        .formatted(
                                file.floats("VEC3", positions.array()),
                                file.floats("VEC3", normals.array()),
                                file.floats("VEC2", uvs.array()),
                                attributes,
                                file.accessor(
                                        file.view(indices.array(), ""),
                                        UNSIGNED_BYTE,
                                        "SCALAR",
                                        indices.capacity(),
                                        ""),
                                material));
    }
}
