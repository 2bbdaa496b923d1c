package dev.plinth.network;

import dev.plinth.api.inspect.Meter;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.net.WebStream;
import dev.plinth.api.scene.Scene;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Books what a scene fetches to its meters. Callers get the client's own futures, to cancel. */
record MeteredClient(WebClient client, Scene scene) implements WebClient {
    @Override
    public CompletableFuture<WebResponse> fetch(WebRequest request) {
        Meter.FETCHES_STARTED.add(scene, 1);
        CompletableFuture<WebResponse> answer = client.fetch(request);
        var _ =
                answer.whenComplete(
                        (response, failure) -> {
                            if (failure != null) {
                                Meter.FETCHES_FAILED.add(scene, 1);
                            } else {
                                Meter.FETCHES_COMPLETED.add(scene, 1);
                                Meter.FETCHED_BYTES.add(scene, response.body().size());
                            }
                        });
        return answer;
    }

    @Override
    public CompletableFuture<WebStream> stream(WebRequest request) {
        return client.stream(request);
    }

    @Override
    public CompletableFuture<WebSocket> connect(URI url, List<String> protocols) {
        CompletableFuture<WebSocket> socket = client.connect(url, protocols);
        var _ = socket.thenRun(() -> Meter.SOCKETS_OPENED.add(scene, 1));
        return socket;
    }
}
