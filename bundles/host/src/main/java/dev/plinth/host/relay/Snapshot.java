package dev.plinth.host.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.text.Letters;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Clean;
import dev.plinth.host.text.Json;
import java.util.HashSet;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a server believes of a scene, reduced to numbers and short strings. Immutable.
 *
 * @param json on one line
 */
public record Snapshot(ByteString json, long tick, int players) {
    private static final int MAX_PLAYERS = 512;
    private static final int MAX_NAME = 64;
    private static final double MAX_NUMBER = 1e9;
    private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{40}");

    /** A player whose address or transform is unusable is left out. */
    public static Snapshot of(Listing scene, JsonNode line) {
        long tick = Math.max(0, line.path("tick").asLong());
        ObjectNode snapshot =
                Json.object()
                        .put("scene", scene.id())
                        .put("tick", tick)
                        .put("broken", line.path("broken").asBoolean());
        snapshot.putArray("base").add(scene.parcel().x()).add(scene.parcel().y());
        ArrayNode players = snapshot.putArray("players");
        var seen = new HashSet<String>();
        for (JsonNode player : line.path("players")) {
            String address = Letters.lower(player.path("address").asText());
            Optional<ArrayNode> position = numbers(player.path("position"), 3);
            Optional<ArrayNode> rotation = numbers(player.path("rotation"), 4);
            if (players.size() < MAX_PLAYERS
                    && ADDRESS.matcher(address).matches()
                    && position.isPresent()
                    && rotation.isPresent()
                    && seen.add(address)) {
                ObjectNode kept =
                        players.addObject()
                                .put("address", address)
                                .put("name", Clean.line(player.path("name").asText(""), MAX_NAME));
                kept.set("position", position.get());
                kept.set("rotation", rotation.get());
            }
        }
        return new Snapshot(ByteString.copyFrom(Json.bytes(snapshot)), tick, players.size());
    }

    private static Optional<ArrayNode> numbers(JsonNode list, int size) {
        if (!list.isArray()
                || list.size() != size
                || !list.valueStream()
                        .allMatch(
                                number ->
                                        number.isNumber()
                                                && Math.abs(number.doubleValue()) <= MAX_NUMBER)) {
            return Optional.empty();
        }
        ArrayNode kept = Json.array();
        list.forEach(number -> kept.add(number.doubleValue()));
        return Optional.of(kept);
    }
}
