package dev.plinth.livekit;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import dev.plinth.api.net.WebSocket;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A WebSocket of binary messages, which are heard on a loop. Used on that loop only. */
final class Socket {
    private static final int NORMAL_CLOSURE = 1000;

    private final Loop loop;
    private final CompletableFuture<WebSocket> connecting;
    private final Loop.Step<ByteString> heard;
    private final Loop.Step<String> broke;
    private final List<ByteString> unsent = new ArrayList<>();
    private @Nullable WebSocket open;
    private boolean closed;

    /**
     * The last step is told why the socket did not open or has ended, unless it was closed here.
     */
    Socket(
            Loop loop,
            CompletableFuture<WebSocket> connecting,
            Loop.Step<ByteString> heard,
            Loop.Step<String> broke) {
        this.loop = loop;
        this.connecting = connecting;
        this.heard = heard;
        this.broke = broke;
        loop.when(connecting, this::opened, this::fail);
    }

    void send(MessageLite message) {
        unsent.add(message.toByteString());
        flush();
    }

    void close() {
        closed = true;
        connecting.cancel(false);
        var _ = connecting.thenAccept(socket -> socket.close(NORMAL_CLOSURE, ""));
    }

    private void opened(WebSocket socket) {
        open = socket;
        flush();
        read(socket);
    }

    private void flush() {
        if (open != null) {
            for (ByteString message : unsent) {
                var _ = open.send(new WebSocket.Binary(message));
            }
            unsent.clear();
        }
    }

    private void read(WebSocket socket) {
        loop.when(
                socket.receive(),
                events -> {
                    for (WebSocket.Event event : events) {
                        hear(event);
                    }
                    if (!closed) {
                        read(socket);
                    }
                },
                this::fail);
    }

    private void hear(WebSocket.Event event) throws IOException {
        if (event instanceof WebSocket.Closed end) {
            fail(end.failure().orElse("the server closed the connection"));
        } else if (event instanceof WebSocket.Binary binary && !closed) {
            heard.take(binary.bytes());
        }
    }

    private void fail(String reason) throws IOException {
        if (!closed) {
            close();
            broke.take(reason);
        }
    }
}
