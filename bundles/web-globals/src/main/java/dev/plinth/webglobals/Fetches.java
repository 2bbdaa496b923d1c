package dev.plinth.webglobals;

import com.google.protobuf.ByteString;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;

/** The host's half of {@code fetch}. */
final class Fetches {
    private static final StateKey<Map<Long, CompletableFuture<WebResponse>>> RUNNING =
            new StateKey<>("dev.plinth.web-globals.fetches", ConcurrentHashMap::new);
    private static final long MAX_TIMEOUT_MILLIS = Duration.ofMinutes(5).toMillis();

    private final Services services;

    Fetches(Services services) {
        this.services = services;
    }

    CompletionStage<?> fetch(Scene scene, Arguments call) {
        Permission.USE_FETCH.require(scene);
        long id = call.id();
        CompletableFuture<WebResponse> response =
                Network.require(services).forScene(scene).fetch(request(call));
        var running = scene.kept(RUNNING);
        running.put(id, response);
        return Network.rejecting(response.whenComplete((_, _) -> running.remove(id)))
                .thenApply(Fetches::plain);
    }

    Object abort(Scene scene, Arguments call) {
        var response = scene.kept(RUNNING).get(call.id());
        if (response != null) {
            response.cancel(false);
        }
        return Map.of();
    }

    private static WebRequest request(Arguments call) {
        ByteString body =
                call.find("body", String.class)
                        .map(ByteString::copyFromUtf8)
                        .or(() -> call.find("body", ByteString.class))
                        .orElse(ByteString.EMPTY);
        WebRequest request =
                WebRequest.of(call.get("method", String.class), call.url())
                        .withHeaders(call.textMap("headers"))
                        .withBody(body)
                        .withRedirect(
                                switch (call.get("redirect", String.class)) {
                                    case "follow" -> WebRequest.Redirect.FOLLOW;
                                    case "manual" -> WebRequest.Redirect.MANUAL;
                                    case "error" -> WebRequest.Redirect.ERROR;
                                    default ->
                                            throw new Rejection(
                                                    "redirect must be follow, manual or error");
                                });
        return call.find("timeout", Number.class)
                .map(Number::longValue)
                .filter(millis -> millis > 0)
                .map(
                        millis ->
                                request.withTimeout(
                                        Duration.ofMillis(Math.min(millis, MAX_TIMEOUT_MILLIS))))
                .orElse(request);
    }

    private static Map<String, Object> plain(WebResponse response) {
        ByteString body = response.body();
        return Map.of(
                "status", response.status(),
                "statusText", response.statusText(),
                "url", response.url().toString(),
                "redirected", response.redirected(),
                "headers", response.headers(),
                // Most bodies are read as text, which the host decodes far faster than a script.
                "body", body.isValidUtf8() ? body.toStringUtf8() : body);
    }
}
