package dev.plinth.comms;

import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.net.WebStream;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * An author's client of whichever network is installed at each call, so that a ticket pins none.
 */
record InstalledNetwork(Services services, RoomPlan.Author author) implements WebClient {
    @Override
    public CompletableFuture<WebResponse> fetch(WebRequest request) {
        return ask(client -> client.fetch(request));
    }

    @Override
    public CompletableFuture<WebStream> stream(WebRequest request) {
        return ask(client -> client.stream(request));
    }

    @Override
    public CompletableFuture<WebSocket> connect(URI url, List<String> protocols) {
        return ask(client -> client.connect(url, protocols));
    }

    private <T> CompletableFuture<T> ask(Function<WebClient, CompletableFuture<T>> question) {
        return services.find(Network.class)
                .map(author::client)
                .map(question)
                .orElseGet(
                        () ->
                                CompletableFuture.failedFuture(
                                        new IOException("no network bundle is installed")));
    }
}
