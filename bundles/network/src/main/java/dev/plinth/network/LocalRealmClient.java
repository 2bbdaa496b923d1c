package dev.plinth.network;

import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.net.WebStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * For a realm on the user's own network. It may point to its neighbours, but a server on the
 * internet that it points to gains nothing by that.
 */
record LocalRealmClient(WebClient local, WebClient remote) implements WebClient {
    @Override
    public CompletableFuture<WebResponse> fetch(WebRequest request) {
        return clientFor(request.url()).fetch(request);
    }

    @Override
    public CompletableFuture<WebStream> stream(WebRequest request) {
        return clientFor(request.url()).stream(request);
    }

    @Override
    public CompletableFuture<WebSocket> connect(URI url, List<String> protocols) {
        return clientFor(url).connect(url, protocols);
    }

    private WebClient clientFor(URI url) {
        return Addresses.isLocal(url) ? local : remote;
    }
}
