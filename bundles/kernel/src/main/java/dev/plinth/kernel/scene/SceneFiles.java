package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.asset.AssetFetcher;
import dev.plinth.api.scene.Scene;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** Reads what a scene names, from disk or through whichever bundle downloads. Thread-safe. */
final class SceneFiles {
    private final Scene scene;
    private final SceneSurroundings surroundings;
    private final Limit limit;

    SceneFiles(Scene scene, SceneSurroundings surroundings) {
        this.scene = scene;
        this.surroundings = surroundings;
        limit = surroundings.limits().file();
    }

    CompletableFuture<ByteString> read(String path) {
        return scene.definition()
                .content()
                .find(path)
                .map(
                        file ->
                                "file".equals(file.location().getScheme())
                                        ? readFromDisk(Path.of(file.location()))
                                        : download(
                                                fetcher -> fetcher.fetch(scene, file, maxBytes())))
                .orElseGet(
                        () ->
                                CompletableFuture.failedFuture(
                                        new NoSuchFileException(
                                                path, null, "the scene has no such file")));
    }

    CompletableFuture<ByteString> download(URI url) {
        return download(fetcher -> fetcher.fetch(scene, url, maxBytes()));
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
