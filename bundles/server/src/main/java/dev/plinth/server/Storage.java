package dev.plinth.server;

import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One scene's way to its storage, and the delegation that opens it. Thread-safe. */
final class Storage {
    final Tally requests = new Tally();
    final Tally completed = new Tally();
    final Tally failed = new Tally();
    final Tally unauthorized = new Tally();

    private final Services services;
    private final Optional<URI> own;
    private final StorageQueue queue = new StorageQueue();
    private volatile Optional<Delegation> delegation = Optional.empty();

    /** Takes the operator's own storage server, if there is one. */
    Storage(Services services, Optional<URI> own) {
        this.services = services;
        this.own = own;
    }

    Optional<Delegation> delegation() {
        return delegation;
    }

    void delegate(Delegation next) {
        delegation = Optional.of(next);
    }

    Optional<CompletionStage<WebResponse>> send(
            Scene scene,
            WebRequest request,
            Function<WebRequest, CompletionStage<WebRequest>> asGuest) {
        return StorageAddress.routeOf(request.url(), scene.definition().realm())
                .map(
                        route -> {
                            requests.add(1);
                            return queue.add(
                                            route.split("\\?", 2)[0],
                                            request.body().size(),
                                            () -> exchange(scene, request, route, asGuest))
                                    .whenComplete((response, _) -> count(response));
                        });
    }

    private CompletionStage<WebResponse> exchange(
            Scene scene,
            WebRequest request,
            String route,
            Function<WebRequest, CompletionStage<WebRequest>> asGuest) {
        Network network = Network.require(services);
        WebClient client = own.isPresent() ? network.forEngine() : network.forScene(scene);
        // A redirect would carry the scope to another host.
        WebRequest direct =
                WebRequest.of(
                                request.method(),
                                own.map(root -> StorageAddress.under(root, route))
                                        .orElse(request.url()))
                        .withHeaders(request.headers())
                        .withBody(request.body())
                        .withRedirect(WebRequest.Redirect.MANUAL);
        // A preview checks no signature, and is not one of the hosts that a delegation is for.
        Optional<Delegation> key =
                delegation.filter(_ -> own.isPresent() || StorageAddress.isOfficial(request.url()));
        try {
            return (key.isEmpty()
                            ? asGuest.apply(direct)
                            : key.get().sign(direct, scene.definition().realm(), services))
                    .thenCompose(client::fetch);
        } catch (Refusal e) {
            return CompletableFuture.failedStage(new IOException(e.getMessage(), e));
        }
    }

    private void count(@Nullable WebResponse response) {
        if (response == null) {
            failed.add(1);
        } else {
            completed.add(1);
            unauthorized.add(response.status() == 401 || response.status() == 403 ? 1 : 0);
        }
    }
}
