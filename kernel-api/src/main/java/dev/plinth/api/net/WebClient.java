package dev.plinth.api.net;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Makes connections without blocking. Results complete on a network thread. They always come, fail
 * with an {@link IOException} whose message is for the user, and drop the connection if cancelled.
 */
@ProviderType
public interface WebClient {
    /** Any status is a response, not a failure. */
    CompletableFuture<WebResponse> fetch(WebRequest request);

    /**
     * Completes when the handshake has.
     *
     * @param protocols the subprotocols to offer, if any
     */
    CompletableFuture<WebSocket> connect(URI url, List<String> protocols);
}
