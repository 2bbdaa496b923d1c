package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.host.text.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sums of {@code @scene-stats} lines. Only the known figures are kept. Not thread-safe. */
final class Usage {
    /** Each is a change since the line before. */
    static final List<String> COUNTS =
            List.of(
                    "fetch/started",
                    "fetch/completed",
                    "fetch/failed",
                    "fetch/bytes_down",
                    "storage/requests",
                    "storage/completed",
                    "storage/failed",
                    "storage/unauthorized",
                    "ws/opened",
                    "comms/msgs_out",
                    "comms/bytes_out",
                    "logs/lines",
                    "logs/bytes",
                    "crdt/bytes",
                    "ipc/responses",
                    "cpu/ticks",
                    "cpu/run_ms");

    private static final List<String> LEVELS = List.of("mem/heap_used", "mem/heap_limit");
    private static final double LARGEST = 1e15;

    private final Map<String, Double> totals = new HashMap<>();
    private @Nullable JsonNode window;

    void add(JsonNode line) {
        COUNTS.forEach(name -> totals.merge(name, figure(line, name), Double::sum));
        window =
                tree(Stream.concat(COUNTS.stream(), LEVELS.stream()), name -> figure(line, name))
                        .put("window_s", figure(line, "window_s"));
    }

    /** The sums stay. */
    void endRun() {
        window = null;
    }

    double total(String name) {
        return totals.getOrDefault(name, 0.0);
    }

    void describe(ObjectNode scene) {
        scene.set("window", window);
        scene.set("totals", tree(COUNTS.stream(), this::total));
    }

    private static double figure(JsonNode line, String name) {
        double value = line.at("/" + name).doubleValue();
        return value >= 0 && value <= LARGEST ? value : 0;
    }

    private static ObjectNode tree(Stream<String> names, ToDoubleFunction<String> values) {
        ObjectNode tree = Json.object();
        names.forEach(
                name -> {
                    int slash = name.indexOf('/');
                    tree.withObjectProperty(name.substring(0, slash))
                            .put(name.substring(slash + 1), Math.round(values.applyAsDouble(name)));
                });
        return tree;
    }
}
