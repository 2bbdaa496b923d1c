package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.asset.AssetFetcher;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Usage;
import dev.plinth.kernel.settings.Limit;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads what a scene names, from disk or through whichever bundle downloads. Thread-safe. */
final class SceneFiles {
    private final Supplier<Scene> scene;
    private final SceneSurroundings surroundings;
    private final Limit limit;
    private final Readings readings = new Readings();
    private final Map<ContentFile, ByteString> atHand = new ConcurrentHashMap<>();

    SceneFiles(Supplier<Scene> scene, SceneSurroundings surroundings) {
        this.scene = scene;
        this.surroundings = surroundings;
        limit = surroundings.limits().file();
    }

    CompletableFuture<ByteString> read(String path) {
        SceneDefinition definition = scene.get().definition();
        boolean mayReload = definition.realm().preview();
        ContentFile file = definition.content().find(path).orElse(null);
        if (file == null) {
            if (mayReload) {
                readings.absent(path);
            }
            return CompletableFuture.failedFuture(
                    new NoSuchFileException(path, null, "the scene has no such file"));
        }
        return mayReload
                ? read(file).whenComplete((bytes, _) -> readings.read(path, file, bytes))
                : read(file);
    }

    /** Reads a file whose changes are of no concern. */
    CompletableFuture<ByteString> read(ContentFile file) {
        ByteString known = atHand.remove(file);
        if (known != null) {
            return CompletableFuture.completedFuture(known);
        }
        return "file".equals(file.location().getScheme())
                ? readFromDisk(Path.of(file.location()))
                : download(fetcher -> fetcher.fetch(scene.get(), file, maxBytes()));
    }

    /**
     * The paths that have been read and are different in this list.
     *
     * @param fetched hears of each file that had to be read to tell
     */
    CompletableFuture<Set<String>> changes(
            SceneContent next, BiConsumer<ContentFile, ByteString> fetched) {
        return readings.changes(
                next,
                file ->
                        read(file)
                                .thenApply(
                                        bytes -> {
                                            fetched.accept(file, bytes);
                                            return bytes;
                                        }));
    }

    /** Spares these files their next reading. */
    void keepAtHand(Map<ContentFile, ByteString> files) {
        atHand.putAll(files);
    }

    Readings readings() {
        return readings;
    }

    CompletableFuture<ByteString> face(String address) {
        return download(fetcher -> fetcher.face(scene.get(), address, maxBytes()));
    }

    CompletableFuture<ByteString> download(URI url) {
        return download(fetcher -> fetcher.fetch(scene.get(), url, maxBytes()));
    }

    private CompletableFuture<ByteString> download(
            Function<AssetFetcher, CompletionStage<ByteString>> request) {
        List<Extension<AssetFetcher>> fetchers =
                surroundings.registry().current().of(AssetFetcher.class);
        if (fetchers.isEmpty()) {
            return CompletableFuture.failedFuture(
                    new IOException("no installed bundle downloads files"));
        }
        Usage usage = fetchers.getFirst().usage();
        usage.enter();
        // Composed, so that whatever the fetcher throws fails the stage: callers hold the clock.
        return CompletableFuture.completedFuture(fetchers.getFirst().service())
                .thenCompose(request)
                .whenComplete((_, _) -> usage.leave());
    }

    private CompletableFuture<ByteString> readFromDisk(Path file) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        if (Files.size(file) > maxBytes()) {
                            throw new IOException(file + " is larger than the limit of " + limit);
                        }
                        return UnsafeByteOperations.unsafeWrap(Files.readAllBytes(file));
                    } catch (AccessDeniedException e) {
                        throw new CompletionException(
                                new IOException(file + " cannot be read: permission denied", e));
                    } catch (NoSuchFileException e) {
                        throw new CompletionException(
                                new NoSuchFileException(
                                        file.toString(), null, "it has been deleted"));
                    } catch (IOException e) {
                        throw new CompletionException(e);
                    }
                },
                surroundings.workers());
    }

    private int maxBytes() {
        return (int) Math.min(limit.bytes(), Integer.MAX_VALUE - 8);
    }
}
