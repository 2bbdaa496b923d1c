package dev.plinth.gltf;

import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.regex.Pattern;

/** The two parts of a .glb file. A .gltf file is all JSON. */
record Container(ByteString json, ByteString binary) {
    private static final ByteString MAGIC = ByteString.copyFromUtf8("glTF");
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int JSON_CHUNK = 0x4e4f534a;
    private static final int BINARY_CHUNK = 0x004e4942;

    /** An object, perhaps after a byte order mark, in bytes that are read as Latin-1. */
    private static final Pattern JSON_OBJECT = Pattern.compile("(?:\\xef\\xbb\\xbf)?\\s*\\{");

    private static final int SNIFFED_BYTES = 1024;

    static boolean holdsGltf(ByteString content) {
        if (content.startsWith(MAGIC)) {
            return true;
        }
        String start =
                content.substring(0, Math.min(content.size(), SNIFFED_BYTES))
                        .toString(StandardCharsets.ISO_8859_1);
        return JSON_OBJECT.matcher(start).lookingAt()
                && content.toString(StandardCharsets.ISO_8859_1).contains("\"asset\"");
    }

    static Container of(ByteString content) {
        if (!content.startsWith(MAGIC)) {
            return new Container(content, ByteString.EMPTY);
        }
        ByteBuffer words = content.asReadOnlyByteBuffer().slice().order(ByteOrder.LITTLE_ENDIAN);
        Checks.require(content.size() >= HEADER_BYTES, "it is cut short within its header");
        Checks.require(
                words.getInt(4) == 2,
                "it is GLB version " + words.getInt(4) + ", and only 2 is supported");
        long length = Integer.toUnsignedLong(words.getInt(8));
        Checks.require(
                length <= content.size(),
                "it is cut short: it has " + content.size() + " of its " + length + " bytes");
        var chunks = new HashMap<Integer, ByteString>();
        for (int at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length && chunks.size() < 2; ) {
            ByteString chunk =
                    Checks.slice(content, at + CHUNK_HEADER_BYTES, words.getInt(at), "a chunk");
            chunks.putIfAbsent(words.getInt(at + 4), chunk);
            at += CHUNK_HEADER_BYTES + chunk.size();
        }
        return new Container(
                Checks.required(chunks.get(JSON_CHUNK), "its JSON chunk"),
                chunks.getOrDefault(BINARY_CHUNK, ByteString.EMPTY));
    }
}
