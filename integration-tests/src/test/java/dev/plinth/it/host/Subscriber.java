package dev.plinth.it.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Follows one of a host's streams, as server-sent events or with {@code ws=1} as a WebSocket. */
final class Subscriber implements WebSocket.Listener {
    final List<String> messages = new CopyOnWriteArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    volatile boolean ended;

    Subscriber(TestHost host, String path, Map<String, String> headers) {
        if (path.contains("ws=1")) {
            var _ =
                    TestHost.HTTP
                            .newWebSocketBuilder()
                            .buildAsync(URI.create(host.url().replace("http", "ws") + path), this)
                            .join();
            return;
        }
        var request = HttpRequest.newBuilder(URI.create(host.url() + path));
        headers.forEach(request::header);
        HttpResponse<Stream<String>> response =
                TestHost.HTTP
                        .sendAsync(request.build(), HttpResponse.BodyHandlers.ofLines())
                        .join();
        assertThat(response.headers().firstValue("content-type")).hasValue("text/event-stream");
        Thread.startVirtualThread(() -> read(response.body()));
    }

    Subscriber(TestHost host, String path) {
        this(host, path, Map.of());
    }

    private void read(Stream<String> lines) {
        try (lines) {
            lines.filter(line -> !line.isEmpty() && !line.startsWith(":"))
                    .forEach(line -> messages.add(line.replaceFirst("^data: ", "")));
        } catch (UncheckedIOException _) {
            // The host has stopped.
        }
        ended = true;
    }

    /** Returns the first message that holds this text. */
    String await(String text) {
        TestHost.await(text, () -> messages.stream().anyMatch(message -> message.contains(text)));
        return messages.stream()
                .filter(message -> message.contains(text))
                .findFirst()
                .orElseThrow();
    }

    void awaitEnd() {
        TestHost.await("the stream to end", () -> ended);
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            messages.add(partial.toString());
            partial.setLength(0);
        }
        socket.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        ended = true;
        return null;
    }
}
