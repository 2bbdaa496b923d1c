package dev.plinth.network;

import com.google.protobuf.ByteString;
import dev.plinth.api.net.WebSocket;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One WebSocket, from its handshake to its close. Its channel is touched on the network thread
 * only.
 */
final class SocketSession extends ChannelInboundHandlerAdapter implements WebSocket {
    private static final int CLOSE_SECONDS = 5;
    private static final int SWITCHING_PROTOCOLS = 101;

    private final WebSocketClientHandshaker handshaker;
    private final Limits limits;
    private final Consumer<SocketSession> ended;
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private final Inbox inbox = new Inbox();
    private final AtomicLong unsentBytes = new AtomicLong();
    private volatile @Nullable Channel channel;
    private boolean closeSent;

    SocketSession(
            WebSocketClientHandshaker handshaker, Limits limits, Consumer<SocketSession> ended) {
        this.handshaker = handshaker;
        this.limits = limits;
        this.ended = ended;
    }

    /** Blocks until the handshake is over. */
    WebSocket open(Channel connected) throws IOException {
        channel = connected;
        connected
                .eventLoop()
                .execute(
                        () -> {
                            connected
                                    .pipeline()
                                    .addLast(
                                            Fetch.codec(),
                                            new HttpObjectAggregator(Limits.HEADER_BYTES),
                                            new Utf8FrameValidator(false),
                                            new WebSocketFrameAggregator(limits.messageBytes()),
                                            this);
                            connected.config().setAutoRead(true);
                            var _ =
                                    handshaker
                                            .handshake(connected)
                                            .addListener(
                                                    written -> {
                                                        if (!written.isSuccess()) {
                                                            fail(
                                                                    connected,
                                                                    WebSocketCloseStatus
                                                                            .PROTOCOL_ERROR,
                                                                    Job.describe(written.cause()));
                                                        }
                                                    });
                        });
        return Job.await(opened);
    }

    /** Closes without waiting for the server. */
    void abandon(String reason) {
        onChannel(open -> fail(open, WebSocketCloseStatus.ENDPOINT_UNAVAILABLE, reason));
    }

    @Override
    public String protocol() {
        return Objects.requireNonNullElse(handshaker.actualSubprotocol(), "");
    }

    @Override
    public CompletionStage<Void> send(Payload message) {
        ByteString bytes =
                switch (message) {
                    case Text(String text) -> ByteString.copyFromUtf8(text);
                    case Binary(ByteString content) -> content;
                };
        long cost = (long) bytes.size() + Inbox.OVERHEAD;
        var left = new CompletableFuture<Void>();
        Runnable leave =
                () -> {
                    unsentBytes.addAndGet(-cost);
                    left.complete(null);
                };
        boolean overflows = unsentBytes.addAndGet(cost) > limits.unsentBytes();
        if (bytes.size() > limits.messageBytes() || overflows) {
            String reason =
                    bytes.size() > limits.messageBytes()
                            ? tooLarge()
                            : "more than the limit of "
                                    + Limits.size(limits.unsentBytes())
                                    + " waits to be sent";
            onChannel(open -> fail(open, WebSocketCloseStatus.MESSAGE_TOO_BIG, reason));
            leave.run();
        } else if (!onChannel(open -> write(open, message instanceof Text, bytes, leave))) {
            leave.run();
        }
        return left;
    }

    @Override
    public CompletableFuture<List<Event>> receive() {
        CompletableFuture<List<Event>> events = inbox.take();
        onChannel(open -> open.config().setAutoRead(closeSent || !inbox.isFull()));
        return events;
    }

    @Override
    public void close(int code, String reason) {
        onChannel(
                open -> {
                    if (sendClose(open, code, reason)) {
                        open.config().setAutoRead(true);
                        var patience =
                                open.eventLoop()
                                        .schedule(
                                                () ->
                                                        fail(
                                                                open,
                                                                WebSocketCloseStatus
                                                                        .ENDPOINT_UNAVAILABLE,
                                                                "the server did not answer the close"),
                                                CLOSE_SECONDS,
                                                TimeUnit.SECONDS);
                        var _ = open.closeFuture().addListener(_ -> patience.cancel(false));
                    }
                });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        Channel open = context.channel();
        try {
            switch (message) {
                case FullHttpResponse response
                        when response.status().code() != SWITCHING_PROTOCOLS ->
                        fail(
                                open,
                                WebSocketCloseStatus.PROTOCOL_ERROR,
                                "the server answered "
                                        + response.status()
                                        + " instead of opening a WebSocket");
                case FullHttpResponse response -> {
                    handshaker.finishHandshake(open, response);
                    opened.complete(this);
                }
                case TextWebSocketFrame frame -> received(open, new Text(frame.text()));
                case BinaryWebSocketFrame frame ->
                        received(
                                open, new Binary(ByteString.copyFrom(frame.content().nioBuffer())));
                // A server that pings without reading gets no more pongs than fit.
                case PingWebSocketFrame frame when open.isWritable() && !closeSent -> {
                    var _ = open.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
                }
                case CloseWebSocketFrame frame -> {
                    int code = frame.statusCode() < 0 ? Closed.NO_STATUS : frame.statusCode();
                    sendClose(open, code, "");
                    end(open, new Closed(code, frame.reasonText(), Optional.empty()));
                }
                default -> {}
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        fail(
                context.channel(),
                WebSocketCloseStatus.ENDPOINT_UNAVAILABLE,
                "the connection was lost");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        boolean tooLarge =
                cause instanceof TooLongFrameException
                        || (cause instanceof CorruptedWebSocketFrameException corrupt
                                && corrupt.closeStatus()
                                        .equals(WebSocketCloseStatus.MESSAGE_TOO_BIG));
        if (tooLarge && opened.isDone()) {
            fail(context.channel(), WebSocketCloseStatus.MESSAGE_TOO_BIG, tooLarge());
        } else {
            fail(context.channel(), WebSocketCloseStatus.PROTOCOL_ERROR, Job.describe(cause));
        }
    }

    private String tooLarge() {
        return "a message is larger than the limit of "
                + Limits.size(limits.messageBytes())
                + " (network.message-mib)";
    }

    private void write(Channel open, boolean text, ByteString bytes, Runnable whenWritten) {
        if (closeSent) {
            whenWritten.run();
            return;
        }
        ByteBuf content = Unpooled.wrappedBuffer(bytes.asReadOnlyByteBuffer());
        var _ =
                open.writeAndFlush(
                                text
                                        ? new TextWebSocketFrame(content)
                                        : new BinaryWebSocketFrame(content))
                        .addListener(_ -> whenWritten.run());
    }

    private void received(Channel open, Payload message) {
        if (!closeSent) {
            inbox.add(message);
            open.config().setAutoRead(!inbox.isFull());
        }
    }

    private boolean sendClose(Channel open, int code, String reason) {
        if (closeSent || !handshaker.isHandshakeComplete() || !open.isActive()) {
            return false;
        }
        closeSent = true;
        var _ =
                open.writeAndFlush(
                        code == Closed.NO_STATUS
                                ? new CloseWebSocketFrame()
                                : new CloseWebSocketFrame(code, reason));
        return true;
    }

    private void fail(Channel open, WebSocketCloseStatus status, String reason) {
        sendClose(open, status.code(), "");
        opened.completeExceptionally(new IOException(reason));
        end(open, new Closed(Closed.ABNORMAL, "", Optional.of(reason)));
    }

    private void end(Channel open, Closed closed) {
        ended.accept(this);
        inbox.add(closed);
        var _ = open.close();
    }

    /** Returns false if the network thread has stopped, by when the channel is closed. */
    private boolean onChannel(Consumer<Channel> action) {
        Channel open = channel;
        if (open == null) {
            return false;
        }
        try {
            open.eventLoop().execute(() -> action.accept(open));
            return true;
        } catch (RejectedExecutionException _) {
            return false;
        }
    }
}
