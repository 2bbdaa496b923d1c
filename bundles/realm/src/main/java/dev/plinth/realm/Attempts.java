package dev.plinth.realm;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.RefusedException;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Realm;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes a request until it succeeds or cannot, with longer and longer pauses. Blocks. Thread-safe.
 */
final class Attempts {
    private static final Logger LOG = LoggerFactory.getLogger(Attempts.class);
    private static final int BACKOFF_FACTOR = 3;
    private static final int MAX_PAUSE_SECONDS = 10;
    private static final int MAX_QUOTED_BYTES = 200;

    private final Services services;
    private final Settings settings;
    private final Semaphore lanes;

    /** Judges a response's body. */
    @FunctionalInterface
    interface Check {
        void accept(ByteString body) throws IOException;
    }

    /** A response whose status is a failure. */
    static final class StatusException extends IOException {
        private static final long serialVersionUID = 1L;

        private final int status;
        private final int retryAfterSeconds;

        StatusException(WebResponse response) {
            super(
                    ("the server answered " + response.status() + " " + response.statusText())
                                    .strip()
                            + explanation(response));
            status = response.status();
            String retryAfter = response.headers().getOrDefault("retry-after", "");
            retryAfterSeconds = retryAfter.matches("\\d{1,6}") ? Integer.parseInt(retryAfter) : 0;
        }

        boolean notFound() {
            return status == 404;
        }

        /** Content servers say why in a line of JSON, such as that a world has no scenes. */
        private static String explanation(WebResponse response) {
            return response.body().size() <= MAX_QUOTED_BYTES
                            && response.body().startsWith(ByteString.copyFromUtf8("{"))
                    ? " " + response.body().toStringUtf8().strip()
                    : "";
        }
    }

    Attempts(Services services, Settings settings) {
        this.services = services;
        this.settings = settings;
        lanes = new Semaphore(lanes(settings), true);
    }

    /** How many requests may be in progress. */
    static int lanes(Settings settings) {
        return (int) Math.ceil(settings.positive("realm.downloads", 8));
    }

    /**
     * @param wanted asked before each attempt
     * @throws IOException whose message names the URL and the last failure
     */
    ByteString send(Realm realm, WebRequest request, Check check, BooleanSupplier wanted)
            throws IOException {
        int attempts = (int) Math.ceil(settings.positive("realm.attempts", 4));
        double pause = settings.positive("realm.retry-seconds", 0.25);
        for (int attempt = 1; ; attempt++) {
            try {
                ByteString body = once(realm, request, wanted);
                check.accept(body);
                return body;
            } catch (IOException e) {
                if (attempt >= attempts || !mayPass(e)) {
                    String count = attempt == 1 ? "" : " (tried " + attempt + " times)";
                    throw new IOException(request.url() + ": " + e.getMessage() + count, e);
                }
                LOG.debug("Trying {} again: {}", request.url(), e.getMessage());
                rest(
                        Math.max(
                                pause,
                                e instanceof StatusException answer
                                        ? answer.retryAfterSeconds
                                        : 0));
                pause *= BACKOFF_FACTOR;
            }
        }
    }

    private ByteString once(Realm realm, WebRequest request, BooleanSupplier wanted)
            throws IOException {
        WebRequest timed =
                request.withTimeout(seconds("realm.timeout-seconds", 300))
                        .withPatience(seconds("realm.silence-seconds", 15));
        lanes.acquireUninterruptibly();
        try {
            if (!wanted.getAsBoolean()) {
                throw new RefusedException("it is no longer needed");
            }
            return bodyOf(
                    services.find(Network.class)
                            .orElseThrow(
                                    () -> new RefusedException("no network bundle is installed"))
                            .forRealm(realm)
                            .fetch(timed));
        } finally {
            lanes.release();
        }
    }

    /** Waits for a response, and fails unless its status is a success. */
    static ByteString bodyOf(CompletableFuture<WebResponse> answer) throws IOException {
        WebResponse response;
        try {
            response = answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof IOException worded ? worded : new IOException(e);
        }
        if (!response.ok()) {
            throw new StatusException(response);
        }
        return response.body();
    }

    private Duration seconds(String setting, double fallback) {
        return Duration.ofMillis(
                (long) Math.ceil(1000 * Math.min(settings.positive(setting, fallback), 1e6)));
    }

    private static boolean mayPass(IOException failure) {
        if (failure instanceof StatusException answer) {
            return answer.status >= 500 || answer.status == 408 || answer.status == 429;
        }
        return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .noneMatch(RefusedException.class::isInstance);
    }

    /** With jitter, so that downloads that failed together do not return together. */
    private static void rest(double seconds) throws IOException {
        double spread = ThreadLocalRandom.current().nextDouble(1, 1.5);
        try {
            Thread.sleep((long) (1000 * Math.min(seconds * spread, MAX_PAUSE_SECONDS)));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
