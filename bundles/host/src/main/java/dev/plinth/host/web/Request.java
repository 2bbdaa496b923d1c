package dev.plinth.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.host.text.Json;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A whole HTTP request, all of it untrusted. One thread at a time. */
public final class Request {
    private static final int MAX_PARAMETERS = 64;

    private final String method;
    private final String rawPath;
    private final List<String> path;
    private final Map<String, List<String>> query;
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final byte[] body;

    /** Throws {@link IllegalArgumentException} for a broken percent-escape. */
    Request(FullHttpRequest request) {
        var uri = new QueryStringDecoder(request.uri(), UTF_8, true, MAX_PARAMETERS, true);
        method = request.method().name();
        rawPath = uri.rawPath();
        // Split first, since a key or an id may hold an escaped slash.
        path =
                Stream.of(rawPath.split("/"))
                        .skip(1)
                        .map(part -> new QueryStringDecoder(part).path())
                        .toList();
        query = uri.parameters();
        request.headers()
                .forEach(header -> headers.putIfAbsent(header.getKey(), header.getValue()));
        body = ByteBufUtil.getBytes(request.content());
    }

    public String method() {
        return method;
    }

    public void requireMethod(String... allowed) {
        if (!List.of(allowed).contains(method)) {
            throw new Refusal(405, "this route takes " + String.join(" or ", allowed));
        }
    }

    /** As it was sent, which is what a signature covers. */
    public String rawPath() {
        return rawPath;
    }

    /** Its segments, decoded. */
    public List<String> path() {
        return path;
    }

    public Optional<String> parameter(String name) {
        return query.getOrDefault(name, List.of()).stream()
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    public boolean flag(String name) {
        return parameter(name)
                .filter(value -> value.equals("1") || value.equalsIgnoreCase("true"))
                .isPresent();
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name));
    }

    public Map<String, String> headers() {
        return Collections.unmodifiableMap(headers);
    }

    public boolean upgrades() {
        return header("upgrade").filter("websocket"::equalsIgnoreCase).isPresent();
    }

    public void requireUpgrade() {
        requireMethod("GET");
        if (!upgrades()) {
            throw new Refusal(426, "this route is a WebSocket");
        }
    }

    public byte[] body() {
        return body;
    }

    /** The body, whatever its Content-Type: the SDK sends JSON as text/plain. */
    public JsonNode json() {
        JsonNode parsed = Json.parse(body);
        if (!parsed.isObject()) {
            throw new Refusal(400, "the body must be a JSON object");
        }
        return parsed;
    }
}
