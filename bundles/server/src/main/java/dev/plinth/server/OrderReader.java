package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads the parent's lines. No problem that it reports quotes one, since a line holds secrets. */
final class OrderReader {
    static final int MAX_LINE_BYTES = 1 << 20;

    private static final ObjectReader JSON =
            new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final InputStream input;

    OrderReader(InputStream input) {
        this.input = new BufferedInputStream(input);
    }

    /** Waits for the next line that is not blank. */
    Order next() {
        try {
            var line = new ByteArrayOutputStream();
            for (int next = input.read(); next >= 0 || line.size() > 0; next = input.read()) {
                if (next >= 0 && next != '\n') {
                    if (line.size() <= MAX_LINE_BYTES) {
                        line.write(next);
                    }
                } else if (line.size() > MAX_LINE_BYTES) {
                    return unreadable("it is longer than the limit of 1 MiB");
                } else if (line.toString(UTF_8).isBlank()) {
                    line.reset();
                } else {
                    return parse(line.toByteArray());
                }
            }
        } catch (IOException _) {
            // The pipe has broken, which also means that the parent has gone.
        }
        return new Order.End();
    }

    private static Order parse(byte[] line) {
        JsonNode order;
        try {
            order = JSON.readTree(line);
        } catch (IOException _) {
            return unreadable("it is not JSON");
        }
        try {
            return switch (required(order, "type")) {
                case "add-scene" ->
                        new Order.Add(
                                scene(order),
                                required(order, "urn"),
                                optional(order, "adapter"),
                                optional(order, "storageDelegation"),
                                optional(order, "realm"));
                case "remove-scene" -> new Order.Remove(scene(order));
                case "status" -> new Order.Status();
                case "storage-delegation-response" ->
                        new Order.Renew(scene(order), optional(order, "delegation"));
                default ->
                        throw new Refusal(
                                "its type is not add-scene, remove-scene, status or storage-delegation-response");
            };
        } catch (Refusal e) {
            return new Order.Unreadable(
                    Optional.ofNullable(order.path("sceneId").textValue())
                            .filter(id -> id.length() <= Order.MAX_SCENE_ID),
                    "bad command: " + e.getMessage());
        }
    }

    private static Order unreadable(String problem) {
        return new Order.Unreadable(Optional.empty(), "bad command: " + problem);
    }

    private static String scene(JsonNode order) throws Refusal {
        String id = required(order, "sceneId");
        if (id.length() > Order.MAX_SCENE_ID) {
            throw new Refusal(
                    "its sceneId is longer than the limit of "
                            + Order.MAX_SCENE_ID
                            + " characters");
        }
        return id;
    }

    private static String required(JsonNode order, String field) throws Refusal {
        return optional(order, field).orElseThrow(() -> new Refusal("it has no " + field));
    }

    private static Optional<String> optional(JsonNode order, String field) throws Refusal {
        JsonNode value = order.path(field);
        if (order.hasNonNull(field) && !value.isTextual()) {
            throw new Refusal("its " + field + " is not a string");
        }
        return Optional.ofNullable(value.textValue()).filter(text -> !text.isBlank());
    }
}
