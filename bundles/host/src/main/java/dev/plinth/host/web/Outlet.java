package dev.plinth.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** One subscriber's connection. No method blocks, whatever the subscriber does. Thread-safe. */
public final class Outlet {
    private static final long HEARTBEAT_SECONDS = 15;
    private static final byte[] EVENT_START = "data: ".getBytes(UTF_8);
    private static final byte[] EVENT_END = "\n\n".getBytes(UTF_8);
    private static final byte[] COMMENT = ":\n\n".getBytes(UTF_8);

    private final Channel channel;
    private final boolean webSocket;
    private final AtomicLong unsent = new AtomicLong();
    private volatile boolean progressed = true;

    Outlet(Channel channel, boolean webSocket) {
        this.channel = channel;
        this.webSocket = webSocket;
        whileOpen(
                channel.eventLoop()
                        .scheduleAtFixedRate(
                                this::heartbeat,
                                HEARTBEAT_SECONDS,
                                HEARTBEAT_SECONDS,
                                TimeUnit.SECONDS));
    }

    /**
     * Sends a message, unless more than this many bytes of earlier ones are still unsent.
     *
     * @param line UTF-8 without a line break
     */
    public boolean offer(byte[] line, int backlog) {
        if (unsent.get() > backlog) {
            return false;
        }
        write(
                webSocket
                        ? new TextWebSocketFrame(Unpooled.wrappedBuffer(line))
                        : new DefaultHttpContent(
                                Unpooled.wrappedBuffer(EVENT_START, line, EVENT_END)),
                line.length);
        return true;
    }

    /** Ends the stream. What a slow subscriber has not taken yet is dropped. */
    public void close() {
        write(
                webSocket
                        ? new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE)
                        : LastHttpContent.EMPTY_LAST_CONTENT,
                0);
        var _ = channel.close();
    }

    public void closeAt(Instant time) {
        whileOpen(
                channel.eventLoop()
                        .schedule(
                                this::close,
                                Duration.between(Instant.now(), time).toMillis(),
                                TimeUnit.MILLISECONDS));
    }

    public void onClose(Runnable action) {
        channel.closeFuture().addListener(_ -> action.run());
    }

    private void whileOpen(java.util.concurrent.Future<?> timer) {
        onClose(() -> timer.cancel(false));
    }

    private void write(Object message, int length) {
        unsent.addAndGet(length);
        channel.writeAndFlush(message)
                .addListener(
                        _ -> {
                            unsent.addAndGet(-length);
                            progressed = true;
                        });
    }

    /** Keeps proxies from closing a quiet stream, and drops one that has taken nothing since. */
    private void heartbeat() {
        if (!progressed) {
            close();
            return;
        }
        progressed = false;
        write(
                webSocket
                        ? new PingWebSocketFrame()
                        : new DefaultHttpContent(Unpooled.wrappedBuffer(COMMENT)),
                0);
    }
}
