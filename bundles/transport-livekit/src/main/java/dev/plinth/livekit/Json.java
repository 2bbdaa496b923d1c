package dev.plinth.livekit;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.plinth.api.identity.AuthLink;
import java.io.IOException;
import java.util.List;

/** The JSON that servers speak. A malformed text reads as an empty one. */
final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JacksonException _) {
            return MissingNode.getInstance();
        }
    }

    static String write(List<AuthLink> chain) throws IOException {
        return MAPPER.writeValueAsString(chain);
    }
}
