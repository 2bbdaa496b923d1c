package dev.plinth.api.net;

import com.google.protobuf.ByteString;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An HTTP request. Start from {@link #of}. Immutable.
 *
 * @param timeout for the whole exchange, in place of the configured one
 * @param maxBytes for the decoded response body, in place of the configured limit
 * @param patience how long the server may stay silent, within the timeout
 */
public record WebRequest(
        String method,
        URI url,
        Map<String, String> headers,
        ByteString body,
        Redirect redirect,
        Optional<Duration> timeout,
        OptionalInt maxBytes,
        Optional<Duration> patience) {
    /** Copies the headers, in their order. */
    public WebRequest {
        headers = Collections.unmodifiableMap(new LinkedHashMap<>(headers));
    }

    /** A request with no headers or body, which follows redirects. */
    public static WebRequest of(String method, URI url) {
        return new WebRequest(
                method,
                url,
                Map.of(),
                ByteString.EMPTY,
                Redirect.FOLLOW,
                Optional.empty(),
                OptionalInt.empty(),
                Optional.empty());
    }

    /**
     * A method as it is sent: in upper case.
     *
     * @throws IOException if it is malformed, or is one that the Fetch standard forbids
     */
    public static String checkedMethod(String text) throws IOException {
        if (!text.matches("(?i)(?!(CONNECT|TRACE|TRACK)$)[a-z][a-z_-]{0,31}")) {
            throw new IOException(
                    "the method must be one such as GET or POST, and not CONNECT, TRACE or TRACK");
        }
        return Letters.upper(text);
    }

    /** The same request with these headers in place of its own. */
    public WebRequest withHeaders(Map<String, String> value) {
        return new WebRequest(method, url, value, body, redirect, timeout, maxBytes, patience);
    }

    /** The same request with this body. */
    public WebRequest withBody(ByteString value) {
        return new WebRequest(method, url, headers, value, redirect, timeout, maxBytes, patience);
    }

    /** The same request with another answer to redirects. */
    public WebRequest withRedirect(Redirect value) {
        return new WebRequest(method, url, headers, body, value, timeout, maxBytes, patience);
    }

    /** The same request with a time limit of its own. */
    public WebRequest withTimeout(Duration value) {
        return new WebRequest(
                method, url, headers, body, redirect, Optional.of(value), maxBytes, patience);
    }

    /** The same request with a limit of its own on the response's size. */
    public WebRequest withMaxBytes(int value) {
        return new WebRequest(
                method, url, headers, body, redirect, timeout, OptionalInt.of(value), patience);
    }

    /** The same request, which fails once the server has been silent for this long. Any thread. */
    public WebRequest withPatience(Duration value) {
        return new WebRequest(
                method, url, headers, body, redirect, timeout, maxBytes, Optional.of(value));
    }

    /** What to do with a response that redirects. */
    public enum Redirect {
        /** Ask again where it points. */
        FOLLOW,
        /** Answer with that response. */
        MANUAL,
        /** Fail the request. */
        ERROR
    }
}
