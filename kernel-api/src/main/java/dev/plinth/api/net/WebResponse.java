package dev.plinth.api.net;

import com.google.protobuf.ByteString;
import java.net.URI;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A whole HTTP response. Immutable.
 *
 * @param url where it came from, after any redirects
 * @param headers by lower-case name; a repeated header's values are joined with commas
 * @param body decompressed
 */
public record WebResponse(
        int status,
        String statusText,
        URI url,
        boolean redirected,
        Map<String, String> headers,
        ByteString body) {
    /** Copies the headers, and sorts them by name. */
    public WebResponse {
        headers = Collections.unmodifiableMap(new TreeMap<>(headers));
    }

    /** Whether the status is from 200 to 299. */
    public boolean ok() {
        return status >= 200 && status < 300;
    }
}
