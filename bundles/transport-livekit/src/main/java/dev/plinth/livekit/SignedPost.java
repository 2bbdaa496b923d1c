package dev.plinth.livekit;

import com.fasterxml.jackson.databind.JsonNode;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a service, by a signed POST, for the adapter of a room. */
final class SignedPost implements Finder {
    private static final int MAX_REPLY_BYTES = 64 * 1024;
    private static final int LONGEST_WAIT_SECONDS = 300;

    private final Ticket ticket;
    private final RoomListener listener;
    private final Loop loop = new Loop("room-finder", this::lose);
    private @Nullable Future<?> reply;

    private SignedPost(Ticket ticket, RoomListener listener) {
        this.ticket = ticket;
        this.listener = listener;
    }

    static Link open(Ticket ticket, RoomListener listener) {
        URI url;
        try {
            url = Urls.parse(ticket.address());
        } catch (URISyntaxException e) {
            listener.refused("its address is no URL: " + e.getReason());
            return NONE;
        }
        var post = new SignedPost(ticket, listener);
        post.loop.when(ticket.identity().profile(), profile -> post.sign(url, profile));
        return post;
    }

    @Override
    public void close() {
        loop.run(
                () -> {
                    loop.end();
                    if (reply != null) {
                        reply.cancel(false);
                    }
                });
    }

    private void sign(URI url, UserData profile) {
        // Gatekeepers read realmName for a player, and realm.serverName for a scene's server.
        var metadata = new LinkedHashMap<String, Object>();
        metadata.put("intent", "dcl:explorer:comms-handshake");
        metadata.put("signer", "dcl:explorer");
        metadata.put("isGuest", !profile.getHasConnectedWeb3());
        metadata.put("realmName", ticket.realm());
        metadata.put("realm", Map.of("serverName", ticket.realm()));
        ticket.sceneId().ifPresent(id -> metadata.put("sceneId", id));
        String path = url.getRawPath().isEmpty() ? "/" : url.getRawPath();
        loop.when(
                ticket.identity().signRequest("POST", path, metadata),
                headers -> {
                    CompletableFuture<WebResponse> asked =
                            ticket.web()
                                    .fetch(
                                            WebRequest.of("POST", url)
                                                    .withHeaders(headers)
                                                    .withMaxBytes(MAX_REPLY_BYTES));
                    reply = asked;
                    loop.when(
                            asked,
                            response -> {
                                loop.end();
                                read(response, listener);
                            });
                });
    }

    static void read(WebResponse response, RoomListener listener) {
        JsonNode body = Json.parse(response.body().toStringUtf8());
        if (response.ok()) {
            firstText(body, "adapter", "fixedAdapter")
                    .ifPresentOrElse(
                            listener::redirected,
                            () -> listener.lost("its answer names no adapter", Duration.ZERO));
            return;
        }
        String reason =
                "it answered "
                        + response.status()
                        + firstText(body, "error", "message").map(text -> ": " + text).orElse("");
        if (response.status() == 401 || response.status() == 403) {
            listener.refused(reason);
        } else {
            String wait = response.headers().getOrDefault("retry-after", "");
            int seconds = wait.matches("\\d{1,9}") ? Integer.parseInt(wait) : 0;
            listener.lost(reason, Duration.ofSeconds(Math.min(seconds, LONGEST_WAIT_SECONDS)));
        }
    }

    private static Optional<String> firstText(JsonNode body, String... names) {
        return Stream.of(names)
                .map(body::path)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst();
    }

    private void lose(String reason) {
        loop.end();
        listener.lost(reason, Duration.ZERO);
    }
}
