package dev.plinth.realm;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.StateKey;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/** Gets a realm's files and answers. Every method blocks. Thread-safe. */
final class Downloads {
    /** An answer lists the files of up to a hundred scenes. */
    static final int MAX_JSON_BYTES = 32 << 20;

    private final Attempts attempts;
    private final DiskCache cache;
    private final Progress progress;
    private final StateKey<Semaphore> shareOfScene;
    private final Semaphore shareOfAvatars;
    private final Map<Cid, CompletableFuture<Cid>> underWay = new ConcurrentHashMap<>();

    /** Whom a file is for. */
    private record Customer(Realm realm, Semaphore share, BooleanSupplier wants) {}

    Downloads(Services services, Settings settings, Progress progress) {
        this.progress = progress;
        attempts = new Attempts(services, settings);
        // Not every lane, so that a scene whose server stalls holds up no other.
        int share = Math.max(1, Attempts.lanes(settings) * 3 / 4);
        shareOfScene =
                new StateKey<>("dev.plinth.realm.downloads", () -> new Semaphore(share, true));
        shareOfAvatars = new Semaphore(Math.max(1, Attempts.lanes(settings) / 2), true);
        cache =
                new DiskCache(
                        settings.cacheFolder(),
                        (long) (settings.positive("realm.cache-mib", 2048) * (1 << 20)));
    }

    JsonNode json(Realm realm, WebRequest request) throws IOException {
        ByteString body =
                attempts.send(realm, request.withMaxBytes(MAX_JSON_BYTES), _ -> {}, () -> true);
        return Json.parse(request.url().toString(), body);
    }

    /** Gives up once the scene has gone. */
    ByteString file(Scene scene, ContentFile file, int maxBytes) throws IOException {
        var customer =
                new Customer(
                        scene.definition().realm(),
                        scene.kept(shareOfScene),
                        () -> scene.state().compareTo(SceneState.DISPOSING) < 0);
        try {
            return file(customer, file, maxBytes);
        } catch (IOException e) {
            throw new IOException(file.path() + " from " + e.getMessage(), e);
        }
    }

    ByteString avatarFile(Realm realm, ContentFile file, int maxBytes) throws IOException {
        return file(new Customer(realm, shareOfAvatars, () -> true), file, maxBytes);
    }

    JsonNode avatarJson(Realm realm, WebRequest request) throws IOException {
        return Json.parse(
                request.url().toString(),
                download(new Customer(realm, shareOfAvatars, () -> true), request, _ -> {}));
    }

    ByteString entity(Realm realm, ContentFile file) throws IOException {
        return file(new Customer(realm, new Semaphore(1), () -> true), file, MAX_JSON_BYTES);
    }

    /**
     * A preview's hash names a path and not its bytes, so such a file is neither checked nor kept.
     */
    private ByteString file(Customer customer, ContentFile file, int maxBytes) throws IOException {
        WebRequest request = WebRequest.of("GET", file.location()).withMaxBytes(maxBytes);
        Optional<Cid> named = Cid.parse(file.hash());
        if (named.isEmpty()) {
            return download(customer, request, _ -> {});
        }
        Cid cid = named.get();
        var mine = new CompletableFuture<Cid>();
        // Scenes share files. Whoever comes second waits, and then finds the file in the cache.
        CompletableFuture<Cid> earlier = underWay.putIfAbsent(cid, mine);
        if (earlier != null) {
            earlier.join();
        }
        try {
            Optional<ByteString> cached = cache.read(cid, maxBytes);
            if (cached.isPresent()) {
                return cached.get();
            }
            ByteString content = download(customer, request, body -> verify(cid, body));
            cache.write(cid, content);
            return content;
        } finally {
            underWay.remove(cid, mine);
            mine.complete(cid);
        }
    }

    private static void verify(Cid cid, ByteString content) throws IOException {
        if (!cid.matches(content)) {
            throw new IOException("its " + content.size() + " bytes do not match its hash");
        }
    }

    private ByteString download(Customer customer, WebRequest request, Attempts.Check check)
            throws IOException {
        Optional<ByteString> content = Optional.empty();
        progress.begin();
        customer.share().acquireUninterruptibly();
        try {
            content =
                    Optional.of(attempts.send(customer.realm(), request, check, customer.wants()));
            return content.get();
        } finally {
            customer.share().release();
            progress.end(content);
        }
    }
}
