package dev.plinth.it.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An orchestrated server's process, as its parent sees it. */
public final class Parent implements AutoCloseable {
    public static final String CONTROL = "@bevy-ctl";
    public static final String LOG = "@scene-log";
    public static final String STATE = "@scene-state";
    public static final String STATS = "@scene-stats";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    public final Plinth process;

    private final List<Line> lines = new ArrayList<>();
    private int parsed;

    private record Line(String prefix, JsonNode body) {}

    public Parent(Map<String, String> environment, String... options) {
        process =
                Plinth.converse(
                        environment,
                        Stream.concat(
                                        Stream.of("server", "--orchestrated", "--offline"),
                                        Stream.of(options))
                                .toArray());
    }

    /** Takes the type, and then names and values in turn. */
    public void order(String type, String... fields) {
        ObjectNode order = JSON.createObjectNode().put("type", type);
        for (int i = 0; i < fields.length; i += 2) {
            order.put(fields[i], fields[i + 1]);
        }
        process.tell(order.toString());
    }

    public void add(String scene, String urn, String... more) {
        order(
                "add-scene",
                Stream.concat(Stream.of("sceneId", scene, "urn", urn), Stream.of(more))
                        .toArray(String[]::new));
    }

    /** The lines so far about one scene; an empty name finds those about none. */
    public List<JsonNode> lines(String prefix, String scene) {
        String out = process.out();
        int end = out.lastIndexOf('\n') + 1;
        out.substring(parsed, end)
                .lines()
                .map(line -> line.split(" ", 2))
                .forEach(parts -> lines.add(new Line(parts[0], parse(parts[1]))));
        parsed = end;
        return lines.stream()
                .filter(
                        line ->
                                line.prefix().equals(prefix)
                                        && line.body().path("scene").asText().equals(scene))
                .map(Line::body)
                .toList();
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Without the statuses, which come by the clock. */
    public List<String> events(String scene) {
        return lines(CONTROL, scene).stream()
                .map(line -> line.path("type").asText())
                .filter(type -> !type.equals("scene-status"))
                .toList();
    }

    public List<String> log(String scene) {
        return lines(LOG, scene).stream().map(line -> line.path("msg").asText()).toList();
    }

    public JsonNode await(String prefix, String scene, Predicate<JsonNode> wanted) {
        await(() -> lines(prefix, scene).stream().anyMatch(wanted));
        return lines(prefix, scene).stream().filter(wanted).findFirst().orElseThrow();
    }

    public JsonNode awaitEvent(String scene, String type) {
        return await(CONTROL, scene, line -> line.path("type").asText().equals(type));
    }

    /** Returns the rest of the first message that starts so. */
    public String awaitLog(String scene, String start) {
        return await(LOG, scene, line -> line.path("msg").asText().startsWith(start))
                .path("msg")
                .asText()
                .substring(start.length());
    }

    public void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline || ProcessHandle.of(process.pid()).isEmpty()) {
                throw new AssertionError("Still not so\n" + process.out() + process.err());
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    @Override
    public void close() {
        process.close();
    }
}
