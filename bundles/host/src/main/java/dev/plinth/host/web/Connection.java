package dev.plinth.host.web;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.DefaultFileRegion;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.timeout.IdleStateEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One client's requests, one at a time. Routes run on a virtual thread, since they check signatures
 * and write to disk; all else runs on the channel's own.
 */
final class Connection extends SimpleChannelInboundHandler<Object> {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final long REQUEST_SECONDS = 30;
    private static final int MAX_FRAME_BYTES = 1024;

    /** Small, so that the system keeps few old snapshots for a subscriber that is slow. */
    private static final int STREAM_BUFFER_BYTES = 64 * 1024;

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; frame-ancestors 'none'";

    private final Channel channel;
    private final Function<Request, Reply> routes;
    private java.util.concurrent.@Nullable Future<?> deadline;

    Connection(Channel channel, Function<Request, Reply> routes) {
        this.channel = channel;
        this.routes = routes;
        awaitRequest();
        channel.closeFuture().addListener(_ -> stopWaiting());
    }

    private void awaitRequest() {
        deadline = channel.eventLoop().schedule(this::hangUp, REQUEST_SECONDS, TimeUnit.SECONDS);
    }

    /** Returns whether a request was awaited. */
    private boolean stopWaiting() {
        boolean waiting = deadline != null && deadline.cancel(false);
        deadline = null;
        return waiting;
    }

    private void hangUp() {
        var _ = channel.close();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
        switch (message) {
            case FullHttpRequest request when stopWaiting() -> take(request);
            case PingWebSocketFrame ping when channel.isWritable() -> {
                var _ = channel.writeAndFlush(new PongWebSocketFrame(ping.content().retain()));
            }
            case CloseWebSocketFrame close -> {
                var _ = channel.writeAndFlush(close.retain());
                hangUp();
            }
            // A subscriber has nothing to say.
            case WebSocketFrame _ -> {}
            // A pipelined request.
            default -> hangUp();
        }
    }

    private void take(FullHttpRequest received) {
        FullHttpRequest head = received.replace(Unpooled.EMPTY_BUFFER);
        if (received.decoderResult().isFailure()) {
            HttpUtil.setKeepAlive(head, false);
            send(
                    head,
                    new Refusal(400, "the request is malformed, or its headers are too long")
                            .reply());
            return;
        }
        Request request;
        try {
            request = new Request(received);
        } catch (IllegalArgumentException _) {
            send(head, new Refusal(400, "the URL has a broken percent-escape").reply());
            return;
        }
        Thread.ofVirtual()
                .name("plinth-host-route")
                .start(
                        () -> {
                            Reply reply = answer(request);
                            try {
                                channel.eventLoop().execute(() -> send(head, reply));
                            } catch (RejectedExecutionException _) {
                                // The server has stopped.
                            }
                        });
    }

    private Reply answer(Request request) {
        try {
            return routes.apply(request);
        } catch (Refusal refusal) {
            return refusal.reply();
        } catch (RuntimeException fault) {
            LOG.error("The host failed to answer a request", fault);
            return new Refusal(500, "the host failed; its log says why").reply();
        }
    }

    private void send(FullHttpRequest request, Reply reply) {
        switch (reply) {
            case Reply.Body body -> {
                HttpResponse response = head(body.status(), body.type());
                if (body.shared()) {
                    response.headers().set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
                }
                finish(
                        request,
                        response,
                        body.bytes().size(),
                        new DefaultHttpContent(
                                Unpooled.wrappedBuffer(body.bytes().asReadOnlyByteBuffer())));
            }
            case Reply.Download(Path path) -> {
                File file = path.toFile();
                long length = file.length();
                finish(
                        request,
                        head(200, "application/octet-stream"),
                        length,
                        new DefaultFileRegion(file, 0, length));
            }
            case Reply.Messages messages -> stream(request, messages);
            case Reply.Forward forward -> {
                // A room's server then knows that this is no program on its own machine.
                request.headers().set(HttpHeaderNames.ORIGIN, "null");
                request.headers().remove(HttpHeaderNames.CONTENT_LENGTH);
                Tunnel.open(channel, request.setUri(forward.path()), forward.server());
            }
        }
    }

    private void finish(HttpRequest request, HttpResponse head, long length, Object body) {
        boolean keep = HttpUtil.isKeepAlive(request);
        HttpUtil.setContentLength(head, length);
        HttpUtil.setKeepAlive(head, keep);
        var _ = channel.write(head);
        var _ = channel.write(body);
        channel.writeAndFlush(LastHttpContent.EMPTY_LAST_CONTENT)
                .addListener(
                        written -> {
                            if (keep && written.isSuccess()) {
                                awaitRequest();
                            } else {
                                hangUp();
                            }
                        });
    }

    private void stream(FullHttpRequest request, Reply.Messages messages) {
        ChannelFuture opened;
        if (messages.webSocket()) {
            try {
                opened =
                        new WebSocketServerHandshaker13("", null, false, MAX_FRAME_BYTES)
                                .handshake(channel, request);
            } catch (WebSocketHandshakeException _) {
                send(request, new Refusal(400, "the WebSocket handshake is incomplete").reply());
                return;
            }
        } else {
            HttpResponse response = head(200, "text/event-stream");
            HttpUtil.setTransferEncodingChunked(response, true);
            response.headers()
                    .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
                    .set("x-accel-buffering", "no");
            opened = channel.writeAndFlush(response);
        }
        opened.addListener(
                written -> {
                    if (written.isSuccess()) {
                        channel.config().setOption(ChannelOption.SO_SNDBUF, STREAM_BUFFER_BYTES);
                        messages.subscribe().accept(new Outlet(channel, messages.webSocket()));
                    }
                });
    }

    private static HttpResponse head(int status, String type) {
        var response =
                new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(status));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, type)
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, POLICY)
                .set(HttpHeaderNames.CACHE_CONTROL, "no-store")
                .set("referrer-policy", "no-referrer")
                .set("x-content-type-options", "nosniff");
        return response;
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        // The first such event comes even while a long download makes progress.
        if (event instanceof IdleStateEvent idle && !idle.isFirst()) {
            hangUp();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("A connection to the host failed", cause);
        hangUp();
    }
}
