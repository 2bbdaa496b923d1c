package dev.plinth.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpContentDecompressor;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.timeout.IdleStateHandler;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One request and its redirects, as the Fetch standard follows them.
 *
 * @param pipe if there is one, the body goes there as it arrives
 */
record Fetch(
        Dialer dialer,
        Pool pool,
        Reach reach,
        Limits limits,
        Share share,
        Job<?> job,
        @Nullable BodyPipe pipe) {
    private static final String LISTENER = "listener";
    private static final String SILENCE = "silence";
    private static final Pattern CREDENTIALS =
            Pattern.compile("authorization|proxy-authorization|cookie|x-identity-.*");
    private static final Pattern ABOUT_BODY =
            Pattern.compile("content-(type|encoding|language|location)");

    WebResponse run(WebRequest first) throws IOException {
        WebRequest request = first;
        for (int hop = 0; hop <= Limits.REDIRECTS; hop++) {
            job.checkWanted();
            WebResponse response = exchange(request, hop > 0);
            if (!redirects(request, response.status(), response.headers())) {
                return response;
            }
            if (request.redirect() == WebRequest.Redirect.ERROR) {
                throw new IOException("the server redirected, which the request forbids");
            }
            request = next(request, response);
        }
        throw new IOException(
                "the server redirected more than the limit of " + Limits.REDIRECTS + " times");
    }

    /** Whether a response with this head is not the one to answer with. */
    static boolean redirects(WebRequest request, int status, Map<String, String> headers) {
        return request.redirect() != WebRequest.Redirect.MANUAL
                && Set.of(301, 302, 303, 307, 308).contains(status)
                && headers.containsKey("location");
    }

    static HttpClientCodec codec() {
        return new HttpClientCodec(
                new HttpDecoderConfig().setMaxHeaderSize(Limits.HEADER_BYTES), false, false);
    }

    /** Makes a handler the one that hears a connection's responses. Network thread only. */
    static void listen(Channel channel, ChannelHandler handler) {
        ChannelPipeline pipeline = channel.pipeline();
        if (pipeline.get(SILENCE) != null) {
            pipeline.remove(SILENCE);
        }
        if (pipeline.get(LISTENER) == null) {
            pipeline.addLast(codec(), new HttpContentDecompressor(0)).addLast(LISTENER, handler);
        } else {
            pipeline.replace(LISTENER, LISTENER, handler);
        }
    }

    private WebResponse exchange(WebRequest request, boolean redirected) throws IOException {
        // A server may drop an idle connection at any time, so only what is safe to repeat uses
        // one.
        Optional<Channel> kept =
                request.method().equals("GET") ? pool.take(request.url(), reach) : Optional.empty();
        if (kept.isPresent()) {
            var reader = new ResponseReader(request, redirected, limits, share, pipe);
            job.closeOnFailure(kept.get());
            try {
                return exchange(kept.get(), request, reader);
            } catch (IOException e) {
                if (!reader.droppedUnanswered()) {
                    throw e;
                }
            }
        }
        return exchange(
                dialer.dial(request.url(), reach, job, request.patience()),
                request,
                new ResponseReader(request, redirected, limits, share, pipe));
    }

    private WebResponse exchange(Channel channel, WebRequest request, ResponseReader reader)
            throws IOException {
        channel.eventLoop()
                .execute(
                        () -> {
                            listen(channel, reader);
                            request.patience()
                                    .ifPresent(
                                            time ->
                                                    channel.pipeline()
                                                            .addFirst(
                                                                    SILENCE,
                                                                    new IdleStateHandler(
                                                                            time.toMillis(),
                                                                            0,
                                                                            0,
                                                                            TimeUnit
                                                                                    .MILLISECONDS)));
                            channel.config().setAutoRead(true);
                            var _ =
                                    channel.writeAndFlush(Requests.encode(request, pool.keepsAny()))
                                            .addListener(
                                                    ChannelFutureListener
                                                            .FIRE_EXCEPTION_ON_FAILURE);
                        });
        try {
            return Job.await(reader.response());
        } finally {
            if (pool.keepsAny() && reader.reusable()) {
                pool.put(request.url(), reach, channel);
            } else {
                var _ = channel.close();
            }
        }
    }

    private static WebRequest next(WebRequest request, WebResponse response) throws IOException {
        URI url;
        try {
            // Header bytes arrive as Latin-1, while servers write a location in UTF-8.
            String location =
                    new String(
                            response.headers().getOrDefault("location", "").getBytes(ISO_8859_1),
                            UTF_8);
            url = Requests.checked(Urls.resolve(request.url(), location), "http", "https");
        } catch (URISyntaxException e) {
            throw new IOException("the server redirected to an unusable URL: " + e.getReason(), e);
        }
        var headers = new LinkedHashMap<>(request.headers());
        if (!url.getScheme().equals(request.url().getScheme())
                || !url.getRawAuthority().equals(request.url().getRawAuthority())) {
            headers.keySet().removeIf(CREDENTIALS.asMatchPredicate());
        }
        boolean becomesGet =
                response.status() == 303
                        ? !request.method().equals("HEAD")
                        : response.status() < 303 && request.method().equals("POST");
        if (becomesGet) {
            headers.keySet().removeIf(ABOUT_BODY.asMatchPredicate());
        }
        return new WebRequest(
                becomesGet ? "GET" : request.method(),
                url,
                headers,
                becomesGet ? ByteString.EMPTY : request.body(),
                request.redirect(),
                request.timeout(),
                request.maxBytes(),
                request.patience());
    }
}
