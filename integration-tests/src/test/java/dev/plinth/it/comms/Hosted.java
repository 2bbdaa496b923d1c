package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Stand-ins for LiveKit, the services that lead to it and the sign-in page, in one Node process.
 */
public final class Hosted implements AutoCloseable {
    private final Plinth server = node("hosted/main.mjs");
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private int rooms;

    public String url() {
        return server.awaitLine("http://");
    }

    String newRoom() {
        return "room" + ++rooms;
    }

    /** With a token for this identity. */
    String adapter(String room, String identity) {
        return order("adapter", room, identity, "");
    }

    /** The orders are in main.mjs. */
    public String order(String order, String room, String identity, String value) {
        return post("%s/test/%s?room=%s&who=%s".formatted(url(), order, room, identity), value);
    }

    public String post(String url, String body) {
        var request =
                HttpRequest.newBuilder(URI.create(url))
                        .POST(HttpRequest.BodyPublishers.ofString(body));
        var response = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    /** What has happened to someone in a room, such as "joins" and "leaves: REASON". */
    List<String> events(String room, String identity) {
        String start = room + ": " + identity + " ";
        return log().stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .toList();
    }

    public List<String> log() {
        return server.out().lines().toList();
    }

    static Plinth node(String script, Object... arguments) {
        Path file = Checkout.root().resolve("integration-tests/src/test/js").resolve(script);
        return Plinth.startProgram(
                Path.of("node"),
                Map.of(),
                Stream.concat(Stream.of(file), Stream.of(arguments)).toArray());
    }

    /** Steps in something like real time, which leaves the processor to the other processes. */
    static void await(Client client, BooleanSupplier condition) {
        client.engine.stepUntil(
                () -> {
                    LockSupport.parkNanos(Duration.ofMillis(4).toNanos());
                    return condition.getAsBoolean();
                });
    }

    @Override
    public void close() {
        http.close();
        server.close();
    }
}
