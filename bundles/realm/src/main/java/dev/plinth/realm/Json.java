package dev.plinth.realm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.Collection;
import java.util.List;

/** Reads what realms write. */
final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final int MAX_QUOTED_LENGTH = 80;

    private Json() {}

    static JsonNode parse(String source, ByteString bytes) throws IOException {
        try {
            return MAPPER.readTree(bytes.newInput());
        } catch (JsonProcessingException | CharConversionException e) {
            String start =
                    bytes.substring(0, Math.min(bytes.size(), MAX_QUOTED_LENGTH)).toStringUtf8();
            throw new IOException(source + " is not valid JSON: it starts with " + quote(start), e);
        }
    }

    /** The texts of a list that may be absent. */
    static List<String> texts(JsonNode list) {
        return list.valueStream()
                .map(item -> item.asText("").strip())
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** Untrusted text, for a message: escaped, and cut short. */
    static String quote(String text) {
        String shown =
                text.length() > MAX_QUOTED_LENGTH
                        ? text.substring(0, MAX_QUOTED_LENGTH) + "..."
                        : text;
        return MAPPER.getNodeFactory().textNode(shown).toString();
    }

    static ByteString pointers(Collection<?> pointers) {
        var body = MAPPER.createObjectNode();
        var list = body.putArray("pointers");
        pointers.forEach(pointer -> list.add(pointer.toString()));
        return ByteString.copyFromUtf8(body.toString());
    }
}
