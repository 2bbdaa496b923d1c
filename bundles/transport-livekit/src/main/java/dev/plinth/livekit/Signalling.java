package dev.plinth.livekit;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.plinth.api.net.WebClient;
import dev.plinth.livekit.wire.Join;
import dev.plinth.livekit.wire.Request;
import dev.plinth.livekit.wire.Response;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link's WebSocket to its server. When that breaks, it opens another for the same login, while
 * the peer connections go on carrying data. Used on the link's loop only.
 */
final class Signalling {
    private static final int RESUME_ATTEMPTS = 4;
    private static final Duration RESUME_PAUSE = Duration.ofMillis(250);
    private static final int USUAL_PING_SECONDS = 5;
    private static final int LONGEST_PING_SECONDS = 60;

    private final WebClient web;
    private final Loop loop;
    private final Loop.Step<Response> listener;
    private RoomAddress address;
    private @Nullable Socket socket;
    private @Nullable String sid;
    private long heardAt;
    private int attempts;

    Signalling(WebClient web, RoomAddress address, Loop loop, Loop.Step<Response> listener) {
        this.web = web;
        this.address = address;
        this.loop = loop;
        this.listener = listener;
    }

    void open() throws IOException {
        connect(address.toJoin());
    }

    /** With the latest token. */
    RoomAddress address() {
        return address;
    }

    /** Is lost while the socket is broken, so say again what matters once it has resumed. */
    void send(Request.Builder request) {
        if (socket != null && attempts == 0) {
            socket.send(request.build());
        }
    }

    void close() {
        if (socket != null) {
            socket.close();
            socket = null;
        }
    }

    private void connect(URI url) {
        heardAt = System.nanoTime();
        socket = new Socket(loop, web.connect(url, List.of()), this::hear, this::resume);
    }

    private void hear(ByteString message) throws IOException {
        Response response;
        try {
            response = Response.parseFrom(message);
        } catch (InvalidProtocolBufferException e) {
            throw new IOException("the server does not speak LiveKit's protocol", e);
        }
        heardAt = System.nanoTime();
        if (response.hasJoin() && sid == null) {
            sid = response.getJoin().getSelf().getSid();
            keepAlive(response.getJoin());
        } else if (response.hasResumed()) {
            attempts = 0;
        } else if (response.hasRefreshToken()) {
            address = address.withToken(response.getRefreshToken());
        }
        listener.take(response);
    }

    private void keepAlive(Join join) {
        Duration interval = seconds(join.getPingIntervalSeconds(), USUAL_PING_SECONDS);
        Duration timeout = seconds(join.getPingTimeoutSeconds(), 3 * USUAL_PING_SECONDS);
        loop.every(
                interval,
                () -> {
                    if (socket != null && System.nanoTime() - heardAt > timeout.toNanos()) {
                        resume("the server was silent for " + timeout.toSeconds() + " s");
                    }
                    var request = Request.newBuilder();
                    request.getPingBuilder().setTimestamp(System.currentTimeMillis());
                    send(request);
                });
    }

    private static Duration seconds(int asked, int usual) {
        return Duration.ofSeconds(asked > 0 ? Math.min(asked, LONGEST_PING_SECONDS) : usual);
    }

    private void resume(String reason) throws IOException {
        close();
        if (sid == null || attempts == RESUME_ATTEMPTS) {
            throw new IOException(reason);
        }
        URI url = address.toResume(sid);
        loop.after(RESUME_PAUSE.multipliedBy(attempts++), () -> connect(url));
    }
}
