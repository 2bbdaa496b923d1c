package dev.plinth.api.net;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Makes connections without blocking. Results complete on a network thread. They always come, fail
 * with an {@link IOException} whose message is for the user, and drop the connection if cancelled.
 */
@ConsumerType
public interface WebClient {
    /** Any status is a response, not a failure. */
    CompletableFuture<WebResponse> fetch(WebRequest request);

    /**
     * As {@link #fetch}, but completes with the response's head, and the body may be of any length.
     * The timeout is for the head, and then for each read. Close the stream. By default the whole
     * body is fetched first.
     */
    default CompletableFuture<WebStream> stream(WebRequest request) {
        return fetch(request).thenApply(whole -> new WebStream(whole, whole.body().newInput()));
    }

    /**
     * Completes when the handshake has.
     *
     * @param protocols the subprotocols to offer, if any
     */
    CompletableFuture<WebSocket> connect(URI url, List<String> protocols);
}
