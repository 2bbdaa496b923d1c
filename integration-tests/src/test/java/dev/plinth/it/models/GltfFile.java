package dev.plinth.it.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a glTF file. Its JSON is written with single quotes. */
public final class GltfFile {
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int FLOAT = 5126;

    private static final Map<String, Integer> WIDTHS =
            Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final Map<String, List<String>> lists = new LinkedHashMap<>();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    /** Appends to a top-level list, and returns the index there. */
    public int add(String list, String json) {
        List<String> items = lists.computeIfAbsent(list, _ -> new ArrayList<>());
        items.add(json);
        return items.size() - 1;
    }

    /** Returns the offset in the buffer. */
    int store(byte[] bytes) {
        int offset = binary.size();
        binary.writeBytes(padded(bytes, 0));
        return offset;
    }

    public int view(byte[] bytes, String more) {
        return add(
                "bufferViews",
                "{'buffer':0,'byteOffset':%d,'byteLength':%d%s}"
                        .formatted(store(bytes), bytes.length, more));
    }

    public int accessor(int view, int componentType, String type, int count, String more) {
        return add(
                "accessors",
                "{'bufferView':%d,'componentType':%d,'type':'%s','count':%d%s}"
                        .formatted(view, componentType, type, count, more));
    }

    public int floats(String type, float... values) {
        return accessor(view(bytes(values), ""), FLOAT, type, values.length / WIDTHS.get(type), "");
    }

    /**
     * A mesh of a 1 m square about the origin that faces -Z, with the image upright for whoever
     * sees its front.
     */
    int square(String attributes, String more) {
        int positions =
                floats("VEC3", 0.5f, -0.5f, 0, -0.5f, -0.5f, 0, -0.5f, 0.5f, 0, 0.5f, 0.5f, 0);
        int uvs = floats("VEC2", 0, 1, 1, 1, 1, 0, 0, 0);
        return add(
                "meshes",
                "{'primitives':[{'mode':6,'attributes':{'POSITION':%d,'TEXCOORD_0':%d%s}%s}]}"
                        .formatted(positions, uvs, attributes, more));
    }

    /** A node with a plain square. */
    GltfFile squareNode(String more) {
        add("nodes", "{'mesh':%d%s}".formatted(square("", ""), more));
        return this;
    }

    /** A clip with one channel, and keyframes at 0 and 1 s. */
    GltfFile clip(
            String name,
            int node,
            String path,
            String interpolation,
            String type,
            float... values) {
        add(
                "animations",
                "{'name':'%s','samplers':[{'input':%d,'output':%d,'interpolation':'%s'}],'channels':[{'sampler':0,'target':{'node':%d,'path':'%s'}}]}"
                        .formatted(
                                name,
                                floats("SCALAR", 0, 1),
                                floats(type, values),
                                interpolation,
                                node,
                                path));
        return this;
    }

    byte[] binary() {
        return binary.toByteArray();
    }

    String json(String bufferUri) {
        return jsonWith("'uri':'" + bufferUri + "',");
    }

    String embedded() {
        return json(
                "data:application/octet-stream;base64,"
                        + Base64.getEncoder().encodeToString(binary()));
    }

    public byte[] glb() {
        byte[] json = padded(jsonWith("").getBytes(UTF_8), ' ');
        int length = 28 + json.length + binary.size();
        return buffer(length)
                .put("glTF".getBytes(UTF_8))
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .put("JSON".getBytes(UTF_8))
                .put(json)
                .putInt(binary.size())
                .put("BIN\0".getBytes(UTF_8))
                .put(binary())
                .array();
    }

    private String jsonWith(String uri) {
        var json =
                new StringBuilder(
                        "{\n'asset':{'version':'2.0'},\n'buffers':[{%s'byteLength':%d}]"
                                .formatted(uri, binary.size()));
        lists.forEach(
                (name, items) ->
                        json.append(",\n'%s':[%s]".formatted(name, String.join(",", items))));
        return json.append("}").toString().replace('\'', '"');
    }

    static byte[] bytes(float... values) {
        ByteBuffer bytes =
                ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] padded(byte[] bytes, int with) {
        byte[] padded = Arrays.copyOf(bytes, Math.ceilDiv(bytes.length, 4) * 4);
        Arrays.fill(padded, bytes.length, padded.length, (byte) with);
        return padded;
    }
}
