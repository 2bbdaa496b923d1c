package dev.plinth.host.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.protobuf.ByteString;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Reply;
import dev.plinth.host.web.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * {@code /values}, {@code /players} and {@code /env}, for a scene that the caller has settled on.
 */
public record StorageRoutes(Database database) {
    /** The first segments of its paths. */
    public static final Set<String> ROOTS = Set.of("values", "players", "env");

    private static final int MAX_KEY = 255;
    private static final int MAX_VALUE_BYTES = 512 * 1024;
    private static final int USUAL_PAGE = 100;
    private static final int MAX_PAGE = 1000;
    private static final String ENV = "env";

    /**
     * Answers a request to a scene's storage.
     *
     * @param path from one of {@link #ROOTS} on
     */
    public Reply answer(Listing scene, List<String> path, Request request) {
        boolean player = path.getFirst().equals("players");
        int depth = player ? 3 : 1;
        if (path.size() < depth || (player && !path.get(2).equals("values"))) {
            throw Refusal.notFound();
        }
        var shelf =
                new Database.Shelf(scene.place(), player ? shelfOf(path.get(1)) : path.getFirst());
        if (path.size() == depth) {
            return list(shelf, request);
        }
        String key = String.join("/", path.subList(depth, path.size()));
        if (key.length() > MAX_KEY) {
            throw new Refusal(400, "a key has at most " + MAX_KEY + " characters");
        }
        request.requireMethod("GET", "PUT", "DELETE");
        return switch (request.method()) {
            case "GET" -> get(scene, shelf, key);
            case "PUT" -> put(shelf, key, request.json().path("value"));
            default -> {
                database.delete(shelf, key);
                yield Reply.noContent();
            }
        };
    }

    private static String shelfOf(String text) {
        if (text.isEmpty() || text.length() > MAX_KEY) {
            throw new Refusal(400, "a player's address has 1 to " + MAX_KEY + " characters");
        }
        return "players/" + text.toLowerCase(Locale.ROOT);
    }

    private Reply get(Listing scene, Database.Shelf shelf, String key) {
        ObjectNode answer =
                database.get(shelf, key)
                        .map(value -> withValue(Json.object(), value))
                        .or(
                                () ->
                                        scene.folder()
                                                .filter(_ -> shelf.name().equals(ENV))
                                                .flatMap(folder -> variable(folder, key))
                                                .map(text -> Json.object().put("value", text)))
                        .orElseThrow(() -> new Refusal(404, "there is no such key"));
        return Reply.json(200, answer);
    }

    private static Optional<String> variable(Path folder, String name) {
        try {
            return Optional.ofNullable(DotEnv.read(folder.resolve(".env")).get(name));
        } catch (IOException e) {
            throw new Refusal(500, "the scene's .env cannot be read: " + e.getMessage());
        }
    }

    private Reply put(Database.Shelf shelf, String key, JsonNode value) {
        if (value.isMissingNode()) {
            throw new Refusal(400, "the body must be {\"value\": ...}");
        }
        byte[] bytes = Json.bytes(value);
        if (bytes.length > MAX_VALUE_BYTES) {
            throw new Refusal(413, "a value has at most 512 KiB");
        }
        if (!database.put(shelf, key, bytes)) {
            throw new Refusal(507, "the scene's storage is full (host.storage-megabytes)");
        }
        return shelf.name().equals(ENV)
                ? Reply.noContent()
                : Reply.json(200, withValue(Json.object(), ByteString.copyFrom(bytes)));
    }

    private Reply list(Database.Shelf shelf, Request request) {
        if (shelf.name().equals(ENV)) {
            throw Refusal.notFound();
        }
        request.requireMethod("GET");
        long offset = whole(request, "offset", 0);
        long limit = Math.min(whole(request, "limit", USUAL_PAGE), MAX_PAGE);
        Database.Page page =
                database.list(shelf, request.parameter("prefix").orElse(""), limit, offset);
        ObjectNode answer = Json.object();
        ArrayNode data = answer.putArray("data");
        page.entries()
                .forEach((key, value) -> data.add(withValue(Json.object().put("key", key), value)));
        answer.putObject("pagination")
                .put("offset", offset)
                .put("limit", limit)
                .put("total", page.total());
        return Reply.json(200, answer);
    }

    private static ObjectNode withValue(ObjectNode object, ByteString json) {
        return object.putRawValue("value", new RawValue(json.toStringUtf8()));
    }

    private static long whole(Request request, String name, long fallback) {
        Optional<String> text = request.parameter(name);
        if (text.isPresent() && !text.get().matches("[0-9]{1,18}")) {
            throw new Refusal(400, name + " takes a whole number");
        }
        return text.map(Long::valueOf).orElse(fallback);
    }
}
