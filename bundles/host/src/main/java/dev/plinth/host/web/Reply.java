package dev.plinth.host.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.plinth.host.text.Json;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What a route answers. */
public sealed interface Reply {
    /**
     * A whole answer.
     *
     * @param shared whether pages of other origins may read it
     */
    record Body(int status, String type, ByteString bytes, boolean shared) implements Reply {
        public Body share() {
            return new Body(status, type, bytes, true);
        }
    }

    /** A file on disk, which is never held in memory. */
    record Download(Path file) implements Reply {}

    /** Messages without end, as a WebSocket or as server-sent events. */
    record Messages(boolean webSocket, Consumer<Outlet> subscribe) implements Reply {}

    /** The connection goes on to another server, which is asked for this path. */
    record Forward(InetSocketAddress server, String path) implements Reply {}

    static Body json(int status, JsonNode value) {
        return json(status, Json.bytes(value));
    }

    static Body json(int status, byte[] value) {
        return new Body(status, "application/json", ByteString.copyFrom(value), false);
    }

    static Body text(String type, String text) {
        return new Body(200, type + "; charset=utf-8", ByteString.copyFromUtf8(text), false);
    }

    static Body noContent() {
        return new Body(204, "text/plain", ByteString.EMPTY, false);
    }
}
