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
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One scene's way to its storage, and the delegation that opens it. Thread-safe. */
final class Storage {
    /** The engine's client serves every tenant, so one may use only a few of its connections. */
    private static final int AT_ONCE = 4;

    private static final int MAX_WAITING = 256;
    private static final long MAX_WAITING_BYTES = 32 << 20;

    final Tally requests = new Tally();
    final Tally completed = new Tally();
    final Tally failed = new Tally();
    final Tally unauthorized = new Tally();

    private final Services services;
    private final Optional<URI> own;
    private final Semaphore turns = new Semaphore(AT_ONCE, true);
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicLong waitingBytes = new AtomicLong();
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

    Optional<CompletionStage<WebResponse>> send(Scene scene, WebRequest request) {
        return StorageAddress.routeOf(request.url(), scene.definition().realm())
                .map(
                        route -> {
                            requests.add(1);
                            return route(scene, request, route)
                                    .whenComplete((response, _) -> count(response));
                        });
    }

    private CompletionStage<WebResponse> route(Scene scene, WebRequest request, String route) {
        Network network = Network.require(services);
        if (own.isPresent()) {
            var moved =
                    WebRequest.of(request.method(), StorageAddress.under(own.get(), route))
                            .withHeaders(request.headers())
                            .withBody(request.body());
            return inTurn(moved, () -> delegated(scene, moved, network.forEngine()));
        }
        // A preview checks no signature, and is not one of the hosts that a delegation is for.
        return StorageAddress.isOfficial(request.url())
                ? delegated(scene, request, network.forScene(scene))
                : network.forScene(scene).fetch(request);
    }

    private CompletionStage<WebResponse> delegated(
            Scene scene, WebRequest request, WebClient client) {
        // A redirect would carry the scope to another host.
        WebRequest direct = request.withRedirect(WebRequest.Redirect.MANUAL);
        Optional<Delegation> key = delegation;
        try {
            return key.isEmpty()
                    ? client.fetch(direct)
                    : key.get()
                            .sign(direct, scene.definition().realm(), services)
                            .thenCompose(client::fetch);
        } catch (Refusal e) {
            return CompletableFuture.failedStage(new IOException(e.getMessage(), e));
        }
    }

    private CompletionStage<WebResponse> inTurn(
            WebRequest request, Supplier<CompletionStage<WebResponse>> exchange) {
        int size = request.body().size();
        boolean tooMany = waiting.incrementAndGet() > MAX_WAITING;
        boolean tooLarge = waitingBytes.addAndGet(size) > MAX_WAITING_BYTES;
        CompletableFuture<WebResponse> answer =
                tooMany || tooLarge
                        ? CompletableFuture.failedFuture(
                                new IOException(
                                        "the limit of %d unfinished storage requests, or %d MiB, is reached"
                                                .formatted(MAX_WAITING, MAX_WAITING_BYTES >> 20)))
                        : CompletableFuture.runAsync(
                                        turns::acquireUninterruptibly, Thread::startVirtualThread)
                                .thenCompose(_ -> exchange.get())
                                .whenComplete((_, _) -> turns.release());
        return answer.whenComplete(
                (_, _) -> {
                    waiting.decrementAndGet();
                    waitingBytes.addAndGet(-size);
                });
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
