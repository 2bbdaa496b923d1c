package dev.plinth.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import dev.plinth.api.asset.Companions;
import dev.plinth.api.text.Letters;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed file, the bytes that it refers to, and how much memory reading it may still take. */
final class Document {
    private static final int MAX_MIB = 512;

    final GlTF gltf;
    final Companions companions;
    private final ByteString binary;
    private final ObjectMapper json;
    private final Map<Integer, ByteString> buffers = new HashMap<>();
    private final Map<Integer, ByteString> views = new HashMap<>();
    private long spent;

    Document(GlTF gltf, ByteString binary, Companions companions, ObjectMapper json) {
        this.gltf = gltf;
        this.binary = binary;
        this.companions = companions;
        this.json = json;
    }

    static List<String> references(GlTF gltf) {
        return Stream.concat(
                        Checks.list(gltf.getBuffers()).stream().map(buffer -> buffer.getUri()),
                        Checks.list(gltf.getImages()).stream().map(image -> image.getUri()))
                .filter(uri -> uri != null && !isData(uri))
                .map(Document::path)
                .toList();
    }

    /**
     * Call it before making anything whose size the file chooses: a small file can ask for any
     * amount.
     */
    void spend(long bytes) {
        spent += bytes;
        if (bytes < 0 || spent > (long) MAX_MIB << 20) {
            throw new IllegalArgumentException(
                    "unpacking it would take more than the limit of " + MAX_MIB + " MiB");
        }
    }

    float[] floats(long count) {
        spend(count * Float.BYTES);
        return new float[(int) count];
    }

    /** A missing node if the property has no such extension. */
    JsonNode extension(GlTFProperty property, String name) {
        Object value = property.getExtensions() == null ? null : property.getExtensions().get(name);
        return value == null ? MissingNode.getInstance() : json.valueToTree(value);
    }

    <T> @Nullable T convert(JsonNode node, Class<T> type) {
        return node.isMissingNode() ? null : json.convertValue(node, type);
    }

    ByteString view(@Nullable Integer index) {
        BufferView view = Checks.at(gltf.getBufferViews(), index, "buffer view");
        return views.computeIfAbsent(
                index,
                _ ->
                        Meshopt.decode(this, view)
                                .orElseGet(
                                        () ->
                                                Checks.slice(
                                                        buffer(view.getBuffer()),
                                                        Checks.or(view.getByteOffset(), 0),
                                                        Checks.required(
                                                                view.getByteLength(),
                                                                "a buffer view's length"),
                                                        "buffer view " + index)));
    }

    ByteString buffer(@Nullable Integer index) {
        String uri = Checks.at(gltf.getBuffers(), index, "buffer").getUri();
        return buffers.computeIfAbsent(index, _ -> uri == null ? binary : read(uri));
    }

    ByteString read(String uri) {
        if (!isData(uri)) {
            return companions.file(path(uri));
        }
        int comma = uri.indexOf(',');
        Checks.require(
                comma > 0 && Letters.lower(uri.substring(0, comma)).endsWith(";base64"),
                "a data URI is not in base64");
        return UnsafeByteOperations.unsafeWrap(
                Base64.getMimeDecoder().decode(uri.substring(comma + 1)));
    }

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, "data:".length());
    }

    /** Exporters leave spaces, plus signs and stray percent signs as they are. */
    private static String path(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
