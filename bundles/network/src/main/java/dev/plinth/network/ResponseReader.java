package dev.plinth.network;

import com.google.protobuf.ByteString;
import dev.plinth.api.net.RefusedException;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.text.Letters;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gathers one response on the network thread, and stops as soon as it is past a limit. */
final class ResponseReader extends ChannelInboundHandlerAdapter {
    private final WebRequest request;
    private final boolean redirected;
    private final Limits limits;
    private final Share share;
    private final @Nullable BodyPipe pipe;
    private final CompletableFuture<WebResponse> response = new CompletableFuture<>();
    private final Map<String, String> headers = new HashMap<>();
    private final ByteString.Output body = ByteString.newOutput();
    private @Nullable HttpResponse head;
    private volatile boolean heardOrWaitedOut;
    private volatile boolean reusable;

    ResponseReader(
            WebRequest request,
            boolean redirected,
            Limits limits,
            Share share,
            @Nullable BodyPipe pipe) {
        this.pipe = pipe;
        this.limits = limits;
        this.request = request;
        this.redirected = redirected;
        this.share = share;
    }

    CompletableFuture<WebResponse> response() {
        return response;
    }

    /** After a failure: whether the connection ended without a word from the server. */
    boolean droppedUnanswered() {
        return !heardOrWaitedOut;
    }

    /** Whether the response was read to its end, on a connection that the server keeps open. */
    boolean reusable() {
        return reusable;
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof IdleStateEvent) {
            heardOrWaitedOut = true;
            exceptionCaught(
                    context,
                    new IOException(
                            "the server sent nothing for "
                                    + Job.seconds(request.patience().orElseThrow())));
        }
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        if (!context.channel().isActive()) {
            channelInactive(context);
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws IOException {
        try {
            if (!response.isDone() && message instanceof HttpObject part) {
                heardOrWaitedOut = true;
                read(part, context.channel());
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        response.completeExceptionally(
                new IOException("the server closed the connection before its response was whole"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        response.completeExceptionally(cause);
        var _ = context.close();
    }

    private void read(HttpObject part, Channel channel) throws IOException {
        if (part.decoderResult().isFailure()) {
            throw new IOException(
                    "the response is malformed: " + Job.describe(part.decoderResult().cause()));
        }
        // An interim response, such as 103 Early Hints, is passed over.
        if (part instanceof HttpResponse start && start.status().code() >= 200) {
            head = start;
            start.headers()
                    .forEach(
                            header ->
                                    headers.merge(
                                            Letters.lower(header.getKey()),
                                            header.getValue(),
                                            (first, second) -> first + ", " + second));
            if (Fetch.redirects(request, start.status().code(), headers)) {
                finish(start);
            } else if (pipe != null) {
                pipe.begin(responseOf(start), channel);
            } else if (!request.method().equals("HEAD")
                    && !start.status().equals(HttpResponseStatus.NOT_MODIFIED)) {
                // Those two give the length of a body that they do not send.
                checkSize(HttpUtil.getContentLength(start, 0L));
            }
        }
        if (head != null && part instanceof HttpContent content) {
            ByteBuf bytes = content.content();
            if (pipe == null) {
                checkSize((long) body.size() + bytes.readableBytes());
                share.take(bytes.readableBytes());
                bytes.readBytes(body, bytes.readableBytes());
            } else if (!response.isDone()) {
                pipe.add(bytes);
            }
            if (content instanceof LastHttpContent) {
                reusable = pipe == null && !response.isDone() && HttpUtil.isKeepAlive(head);
                finish(head);
            }
        }
    }

    private void checkSize(long bytes) throws IOException {
        int limit = request.maxBytes().orElse(limits.bodyBytes());
        if (bytes > limit) {
            throw new RefusedException(
                    "the response is larger than the limit of "
                            + Limits.size(limit)
                            + (request.maxBytes().isPresent() ? "" : " (network.body-mib)"));
        }
    }

    private void finish(HttpResponse start) {
        response.complete(responseOf(start));
    }

    private WebResponse responseOf(HttpResponse start) {
        return new WebResponse(
                start.status().code(),
                start.status().reasonPhrase(),
                request.url(),
                redirected,
                headers,
                body.toByteString());
    }
}
