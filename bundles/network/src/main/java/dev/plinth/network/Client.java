package dev.plinth.network;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.net.WebStream;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The connections of one scene, or of the engine, and the limits on how many there are. */
final class Client implements WebClient {
    private static final int IDLE_CONNECTIONS = 32;
    private static final Duration ENDLESS = Duration.ofDays(365);

    private final Dialer dialer;
    private final Pool pool;
    private final Settings settings;
    private final Trust trust;
    private final Set<Job<?>> jobs = new HashSet<>();
    private final Set<SocketSession> sockets = new HashSet<>();
    private final AtomicLong heldBytes = new AtomicLong();
    private @Nullable Semaphore turns;
    private @Nullable String closedBecause;

    Client(Dialer dialer, Settings settings, Trust trust) {
        this.dialer = dialer;
        this.settings = settings;
        this.trust = trust;
        // A scene keeps none, so that nothing of its is open between its requests.
        pool = new Pool(trust.isScene() ? 0 : IDLE_CONNECTIONS);
    }

    @Override
    public CompletableFuture<WebResponse> fetch(WebRequest request) {
        return fetch(request, null);
    }

    @Override
    public CompletableFuture<WebStream> stream(WebRequest request) {
        try {
            var pipe = new BodyPipe(request.timeout().orElse(Limits.of(settings).timeout()));
            return pipe.follow(fetch(request.withTimeout(ENDLESS), pipe));
        } catch (SettingsException e) {
            return CompletableFuture.failedFuture(new IOException(e.getMessage(), e));
        }
    }

    private synchronized CompletableFuture<WebResponse> fetch(
            WebRequest request, @Nullable BodyPipe pipe) {
        try {
            Limits limits = admit();
            Reach reach = Reach.of(trust, settings);
            if (turns == null) {
                turns = new Semaphore(limits.requests(), true);
            }
            Semaphore queue = turns;
            WebRequest checked = Requests.checked(request, limits);
            var share = new Share(heldBytes, trust.isScene() ? limits.heldBytes() : Long.MAX_VALUE);
            share.take(checked.body().size());
            return start(
                    request.timeout().orElse(limits.timeout()),
                    job -> {
                        queue.acquireUninterruptibly();
                        try (share) {
                            return new Fetch(dialer, pool, reach, limits, share, job, pipe)
                                    .run(checked);
                        } finally {
                            queue.release();
                        }
                    });
        } catch (IOException | SettingsException e) {
            return CompletableFuture.failedFuture(new IOException(e.getMessage(), e));
        }
    }

    @Override
    public synchronized CompletableFuture<WebSocket> connect(URI url, List<String> protocols) {
        try {
            Limits limits = admit();
            Reach reach = Reach.of(trust, settings);
            if (trust.isScene() && sockets.size() >= limits.sockets()) {
                throw new IOException(
                        "the limit of "
                                + limits.sockets()
                                + " open WebSockets is reached (network.sockets)");
            }
            URI target = Requests.checked(url, "ws", "wss");
            var socket =
                    new SocketSession(
                            Requests.handshaker(target, protocols, limits), limits, this::forget);
            sockets.add(socket);
            CompletableFuture<WebSocket> opened =
                    start(
                            limits.timeout(),
                            job -> socket.open(dialer.dial(target, reach, job, Optional.empty())));
            var answer = new CompletableFuture<WebSocket>();
            var _ =
                    opened.whenComplete(
                            (_, failure) -> {
                                if (failure != null) {
                                    // Freed before the caller hears, so that it may try again at
                                    // once.
                                    forget(socket);
                                    answer.completeExceptionally(failure);
                                } else if (!answer.complete(socket)) {
                                    socket.abandon("cancelled");
                                }
                            });
            var _ = answer.whenComplete((_, _) -> opened.cancel(false));
            return answer;
        } catch (IOException | SettingsException e) {
            return CompletableFuture.failedFuture(new IOException(e.getMessage(), e));
        }
    }

    /** Drops every connection, and refuses later ones. */
    void close(String reason) {
        List<Job<?>> running;
        List<SocketSession> open;
        synchronized (this) {
            closedBecause = reason;
            running = List.copyOf(jobs);
            open = List.copyOf(sockets);
        }
        running.forEach(job -> job.fail(reason));
        open.forEach(socket -> socket.abandon(reason));
    }

    private Limits admit() throws IOException {
        if (closedBecause != null) {
            throw new IOException(closedBecause);
        }
        Limits limits = Limits.of(settings);
        if (trust.isScene() && jobs.size() - Limits.WAITING_REQUESTS >= limits.requests()) {
            throw new IOException(
                    "the limit of "
                            + limits.requests()
                            + " requests in progress (network.requests) and "
                            + Limits.WAITING_REQUESTS
                            + " waiting is reached");
        }
        return limits;
    }

    /** A cancelled job counts until its thread ends, since a name look-up cannot be interrupted. */
    private <T> CompletableFuture<T> start(Duration timeout, Job.Work<T> work) {
        var job = new Job<T>();
        jobs.add(job);
        job.start(
                timeout,
                work,
                () -> {
                    synchronized (this) {
                        jobs.remove(job);
                    }
                });
        return job.result();
    }

    private synchronized void forget(SocketSession socket) {
        sockets.remove(socket);
    }
}
