package dev.plinth.network;

import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.text.Letters;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakerFactory;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Checks what a caller wants sent, so that none of it can pass for HTTP's own syntax, and writes
 * it.
 */
final class Requests {
    private static final String USER_AGENT = "Plinth";
    private static final Pattern TOKEN = Pattern.compile("[!#$%&'*+.^_`|~0-9A-Za-z-]{1,256}");
    private static final Pattern VALUE = Pattern.compile("[\\t\\x20-\\x7e\\x80-\\xff]*");

    /** These describe the connection, which is the client's business; a browser drops them too. */
    private static final Set<String> OWN_HEADERS =
            Set.of(
                    "accept-encoding",
                    "connection",
                    "content-length",
                    "expect",
                    "host",
                    "keep-alive",
                    "te",
                    "trailer",
                    "transfer-encoding",
                    "upgrade");

    private Requests() {}

    /** The request in the form that is sent, with lower-case header names. */
    static WebRequest checked(WebRequest request, Limits limits) throws IOException {
        String method = WebRequest.checkedMethod(request.method());
        if (request.body().size() > limits.bodyBytes()) {
            throw new IOException(
                    "the request's body is larger than the limit of "
                            + Limits.size(limits.bodyBytes())
                            + " (network.body-mib)");
        }
        if (!request.body().isEmpty() && (method.equals("GET") || method.equals("HEAD"))) {
            throw new IOException("a " + method + " request cannot have a body");
        }
        return new WebRequest(
                method,
                checked(request.url(), "http", "https"),
                checked(request.headers()),
                request.body(),
                request.redirect(),
                request.timeout(),
                request.maxBytes(),
                request.patience());
    }

    static URI checked(URI url, String plainScheme, String secureScheme) throws IOException {
        URI parsed;
        try {
            parsed = Urls.parse(url.toString());
        } catch (URISyntaxException e) {
            throw new IOException(e.getReason(), e);
        }
        if (!parsed.getScheme().equals(plainScheme) && !parsed.getScheme().equals(secureScheme)) {
            throw new IOException(
                    "the URL must start with " + plainScheme + ":// or " + secureScheme + "://");
        }
        return parsed;
    }

    static FullHttpRequest encode(WebRequest request, boolean keepAlive) {
        URI url = request.url();
        String target =
                url.getRawPath() + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
        var encoded =
                new DefaultFullHttpRequest(
                        HttpVersion.HTTP_1_1,
                        HttpMethod.valueOf(request.method()),
                        target,
                        Unpooled.wrappedBuffer(request.body().asReadOnlyByteBuffer()));
        HttpHeaders headers =
                encoded.headers()
                        .set("host", url.getRawAuthority())
                        .set("connection", keepAlive ? "keep-alive" : "close")
                        .set("user-agent", USER_AGENT)
                        .set("accept", "*/*")
                        .set(
                                "accept-encoding",
                                request.headers().containsKey("range")
                                        ? "identity"
                                        : "gzip, deflate");
        request.headers().forEach(headers::set);
        if (!request.body().isEmpty()
                || Set.of("POST", "PUT", "PATCH").contains(request.method())) {
            headers.setInt("content-length", request.body().size());
        }
        return encoded;
    }

    static WebSocketClientHandshaker handshaker(URI url, List<String> protocols, Limits limits)
            throws IOException {
        if (protocols.size() > 64 || !protocols.stream().allMatch(TOKEN.asMatchPredicate())) {
            throw new IOException(
                    "subprotocols must be at most 64 names, without spaces or separators");
        }
        var headers =
                new DefaultHttpHeaders()
                        .set("host", url.getRawAuthority())
                        .set("user-agent", USER_AGENT);
        return WebSocketClientHandshakerFactory.newHandshaker(
                url,
                WebSocketVersion.V13,
                protocols.isEmpty() ? null : String.join(",", protocols),
                /* allowExtensions= */ false,
                headers,
                limits.messageBytes(),
                /* performMasking= */ true,
                /* allowMaskMismatch= */ false,
                /* forceCloseTimeoutMillis= */ -1,
                /* absoluteUpgradeUrl= */ false,
                /* generateOriginHeader= */ false);
    }

    private static Map<String, String> checked(Map<String, String> headers) throws IOException {
        var sent = new LinkedHashMap<String, String>();
        long bytes = 0;
        for (var header : headers.entrySet()) {
            bytes +=
                    header.getKey().length()
                            + ": \r\n".length()
                            + (long) header.getValue().length();
            if (bytes > Limits.HEADER_BYTES) {
                throw new IOException("the request's headers are larger than the limit of 64 KiB");
            }
            if (!TOKEN.matcher(header.getKey()).matches()) {
                throw new IOException("\"" + header.getKey() + "\" is not a valid header name");
            }
            String name = Letters.lower(header.getKey());
            String value = header.getValue().strip();
            if (!VALUE.matcher(value).matches()) {
                throw new IOException(
                        "the header "
                                + name
                                + " holds a line break, or another character that HTTP cannot carry");
            }
            if (!OWN_HEADERS.contains(name)) {
                sent.merge(name, value, (first, second) -> first + ", " + second);
            }
        }
        return sent;
    }
}
