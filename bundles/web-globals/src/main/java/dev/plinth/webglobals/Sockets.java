package dev.plinth.webglobals;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The host's half of {@code WebSocket}. The scene keeps its sockets, so they outlive a swap. */
final class Sockets {
    private static final StateKey<Map<Long, CompletableFuture<WebSocket>>> SOCKETS =
            new StateKey<>("dev.plinth.web-globals.sockets", ConcurrentHashMap::new);

    /**
     * A closed socket is kept until the script has heard so, which a script can put off for ever.
     */
    private static final int MAX_KEPT = 256;

    private static final int MAX_REASON_BYTES = 123;

    /** A waiting call keeps a swapped bundle loaded, so it ends, and the script asks again. */
    private static final int RECEIVE_SECONDS = 2;

    private final Services services;

    Sockets(Services services) {
        this.services = services;
    }

    CompletionStage<?> connect(Scene scene, Arguments call) {
        Permission.USE_WEBSOCKET.require(scene);
        long id = call.id();
        var sockets = scene.kept(SOCKETS);
        if (sockets.size() >= MAX_KEPT) {
            throw new Rejection(
                    "the limit of " + MAX_KEPT + " WebSockets, open or closing, is reached");
        }
        CompletableFuture<WebSocket> socket =
                Network.require(services)
                        .forScene(scene)
                        .connect(call.url(), call.texts("protocols"));
        sockets.put(id, socket);
        return Network.rejecting(
                        socket.whenComplete(
                                (_, failure) -> {
                                    if (failure != null) {
                                        sockets.remove(id);
                                    }
                                }))
                .thenApply(open -> Map.of("protocol", open.protocol()));
    }

    CompletionStage<?> send(Scene scene, Arguments call) {
        WebSocket.Payload message =
                call.find("data", String.class)
                        .<WebSocket.Payload>map(WebSocket.Text::new)
                        .orElseGet(() -> new WebSocket.Binary(call.get("data", ByteString.class)));
        return open(scene, call).send(message).thenApply(_ -> Map.of());
    }

    CompletionStage<?> receive(Scene scene, Arguments call) {
        return open(scene, call)
                .receive()
                .completeOnTimeout(List.of(), RECEIVE_SECONDS, TimeUnit.SECONDS)
                .thenApply(
                        events -> {
                            if (!events.isEmpty() && events.getLast() instanceof WebSocket.Closed) {
                                scene.kept(SOCKETS).remove(call.id());
                            }
                            return Map.of("events", events.stream().map(Sockets::plain).toList());
                        });
    }

    Object close(Scene scene, Arguments call) {
        int code =
                call.find("code", Number.class)
                        .map(Number::intValue)
                        .orElse(WebSocket.Closed.NO_STATUS);
        String reason = call.get("reason", String.class);
        boolean permitted =
                code == 1000
                        || code == WebSocket.Closed.NO_STATUS
                        || (code >= 3000 && code <= 4999);
        if (!permitted || reason.getBytes(UTF_8).length > MAX_REASON_BYTES) {
            throw Arguments.malformed("code or reason");
        }
        var socket = scene.kept(SOCKETS).get(call.id());
        if (socket != null && !socket.cancel(false)) {
            var _ = socket.thenAccept(open -> open.close(code, reason));
        }
        return Map.of();
    }

    private static WebSocket open(Scene scene, Arguments call) {
        var socket = scene.kept(SOCKETS).get(call.id());
        if (socket == null || socket.state() != Future.State.SUCCESS) {
            throw new Rejection("the socket is not open");
        }
        return socket.resultNow();
    }

    private static Map<String, ?> plain(WebSocket.Event event) {
        return switch (event) {
            case WebSocket.Text(String text) -> Map.of("data", text);
            case WebSocket.Binary(ByteString bytes) -> Map.of("data", bytes);
            case WebSocket.Closed closed ->
                    Map.of(
                            "code",
                            closed.code(),
                            "reason",
                            closed.reason(),
                            "failure",
                            closed.failure().orElse(""));
        };
    }
}
