package dev.plinth.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import de.javagl.jgltf.impl.v2.BufferView;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.Stream;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Unpacks buffer views with meshoptimizer, which trusts its arguments: each is checked here first.
 */
final class Meshopt {
    static final String EXTENSION = "EXT_meshopt_compression";
    static final String RATIFIED_EXTENSION = "KHR_meshopt_compression";

    private static final int MAX_STRIDE = 256;
    private static final int ALIGNMENT = 16;

    private Meshopt() {}

    /** Empty if the view is not compressed. */
    static Optional<ByteString> decode(Document document, BufferView view) {
        return Stream.of(RATIFIED_EXTENSION, EXTENSION)
                .map(name -> document.extension(view, name))
                .filter(JsonNode::isObject)
                .findFirst()
                .map(packing -> decode(document, packing));
    }

    private static ByteString decode(Document document, JsonNode packing) {
        ByteString packed =
                Checks.slice(
                        document.buffer(packing.path("buffer").asInt()),
                        packing.path("byteOffset").asInt(),
                        packing.path("byteLength").asInt(),
                        "a meshopt view");
        int count = packing.path("count").asInt();
        int stride = packing.path("byteStride").asInt();
        Checks.require(count > 0 && stride > 0 && !packed.isEmpty(), "a meshopt view is empty");
        document.spend((long) count * stride + packed.size());
        try (Arena arena = Arena.ofConfined()) {
            ByteBuffer from = arena.allocate(packed.size(), ALIGNMENT).asByteBuffer();
            packed.copyTo(from);
            ByteBuffer to = arena.allocate((long) count * stride, ALIGNMENT).asByteBuffer();
            Checks.require(
                    unpack(packing.path("mode").asText(), to, count, stride, from.flip()) == 0,
                    "its meshopt data is damaged");
            unfilter(packing.path("filter").asText("NONE"), to, count, stride);
            return ByteString.copyFrom(to);
        }
    }

    private static int unpack(String mode, ByteBuffer to, int count, int stride, ByteBuffer from) {
        boolean indices = stride == Short.BYTES || stride == Integer.BYTES;
        if (mode.equals("ATTRIBUTES") && stride % 4 == 0 && stride <= MAX_STRIDE) {
            return MeshOptimizer.meshopt_decodeVertexBuffer(to, count, stride, from);
        } else if (mode.equals("TRIANGLES") && indices && count % 3 == 0) {
            return MeshOptimizer.meshopt_decodeIndexBuffer(to, count, stride, from);
        } else if (mode.equals("INDICES") && indices) {
            return MeshOptimizer.meshopt_decodeIndexSequence(to, count, stride, from);
        }
        throw new IllegalArgumentException(
                "meshopt has no mode "
                        + mode
                        + " for "
                        + count
                        + " elements of "
                        + stride
                        + " bytes");
    }

    private static void unfilter(String filter, ByteBuffer data, int count, int stride) {
        boolean fourNumbers = stride == 4 || stride == 8;
        if (filter.equals("OCTAHEDRAL") && fourNumbers) {
            MeshOptimizer.meshopt_decodeFilterOct(data, count, stride);
        } else if (filter.equals("QUATERNION") && stride == 8) {
            MeshOptimizer.meshopt_decodeFilterQuat(data, count, stride);
        } else if (filter.equals("EXPONENTIAL") && stride % 4 == 0) {
            MeshOptimizer.meshopt_decodeFilterExp(data, count, stride);
        } else if (filter.equals("COLOR") && fourNumbers) {
            MeshOptimizer.meshopt_decodeFilterColor(data, count, stride);
        } else {
            Checks.require(
                    filter.equals("NONE"),
                    "meshopt has no filter " + filter + " for elements of " + stride + " bytes");
        }
    }
}
