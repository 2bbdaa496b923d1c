package dev.plinth.component.media.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.RefusedException;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebStream;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/**
 * The one way to a scene's media, so that its rules hold for every playlist, segment, key and
 * redirect. Thread-safe.
 */
public final class Fetcher {
    private static final int MAX_REDIRECTS = 20;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    static final int PARTIAL_CONTENT = 206;

    private final Scene scene;
    private final Services services;
    private final ExecutorService threads;

    /** Takes the threads on which to fetch ahead. */
    public Fetcher(Scene scene, Services services, ExecutorService threads) {
        this.scene = scene;
        this.services = services;
        this.threads = threads;
    }

    /** The location is where the bytes came from, after any redirects. */
    record Opened(Location location, Bytes bytes) {}

    /** Some bytes of a file. */
    record Range(long start, long length) {
        static final Range WHOLE = new Range(0, Bytes.UNKNOWN);
    }

    ExecutorService threads() {
        return threads;
    }

    Opened open(Location location) throws IOException {
        return switch (location) {
            case Location.SceneFile file -> new Opened(file, Bytes.of(read(file)));
            case Location.Web web -> {
                WebStream first = get(web, Range.WHOLE);
                yield new Opened(
                        new Location.Web(first.head().url()), new WebBytes(this, web, first));
            }
        };
    }

    /** Reads all of a range, which may be no longer than the limit. */
    ByteString read(Location location, Range range, int maxBytes) throws IOException {
        int count =
                (int) (range.length() < 0 ? maxBytes + 1 : Math.min(range.length(), maxBytes + 1));
        ByteString content =
                switch (location) {
                    case Location.SceneFile file -> Bytes.of(read(file)).read(range.start(), count);
                    case Location.Web web -> {
                        try (WebStream stream = get(web, range)) {
                            WebBytes.skipTo(stream, range.start());
                            yield UnsafeByteOperations.unsafeWrap(stream.body().readNBytes(count));
                        }
                    }
                };
        if (content.size() > maxBytes) {
            throw new RefusedException(
                    "a part of it is larger than the limit of " + maxBytes + " bytes");
        }
        return content;
    }

    private ByteString read(Location.SceneFile file) throws IOException {
        try {
            return await(scene.readFile(file.path()).toCompletableFuture());
        } catch (NoSuchFileException e) {
            throw new IOException("the scene has no file " + file.path(), e);
        }
    }

    /**
     * A server is free to ignore the range. Redirects are followed here, for {@link MediaHosts}.
     */
    WebStream get(Location.Web first, Range range) throws IOException {
        String last = range.length() < 0 ? "" : Long.toString(range.start() + range.length() - 1);
        Location.Web location = first;
        for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
            MediaHosts.check(scene, location.url());
            WebRequest request =
                    WebRequest.of("GET", location.url())
                            .withHeaders(Map.of("Range", "bytes=" + range.start() + "-" + last))
                            .withRedirect(WebRequest.Redirect.MANUAL);
            WebStream stream = send(request);
            WebResponse head = stream.head();
            if (head.ok()) {
                return stream;
            }
            stream.close();
            String target = head.headers().get("location");
            if (target == null || !REDIRECTS.contains(head.status())) {
                throw new IOException("the server answered " + head.status());
            }
            // Header bytes arrive as Latin-1, while servers write a location in UTF-8.
            location = location.resolve(new String(target.getBytes(ISO_8859_1), UTF_8));
        }
        throw new IOException(
                "the server redirected more than the limit of " + MAX_REDIRECTS + " times");
    }

    private WebStream send(WebRequest request) throws IOException {
        Network network =
                services.find(Network.class)
                        .orElseThrow(() -> new IOException("no network bundle is installed"));
        Future<WebStream> answer = network.forScene(scene).stream(request);
        try {
            return await(answer);
        } catch (InterruptedIOException e) {
            // It may have come just too soon to be cancelled.
            if (answer.state() == Future.State.SUCCESS) {
                answer.resultNow().close();
            }
            throw e;
        }
    }

    /** An interruption cancels the work. */
    static <T> T await(Future<T> work) throws IOException {
        try {
            return work.get();
        } catch (InterruptedException e) {
            work.cancel(true);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("cancelled");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException worded
                    ? worded
                    : new IOException(e.getCause());
        }
    }
}
