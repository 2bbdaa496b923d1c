package dev.plinth.system.testing;

import com.google.protobuf.ByteString;
import decentraland.common.Vectors;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotRequest;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotResponse;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotResponse.ComparisonMethodGreyPixelDiffResult;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.testing.TestSettings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * Takes a picture, holds it against the stored snapshot, and keeps the evidence of a difference.
 */
final class Screenshots {
    private static final Size DEFAULT_SIZE = new Size(512, 512);
    private static final int MAX_SIDE = 4096;
    private static final Executor OFF_THE_FRAME = Thread::startVirtualThread;

    /**
     * What this run has stored, by lower-case name. A scene's list of files dates from its loading.
     */
    private static final StateKey<Map<String, Path>> STORED =
            new StateKey<>("dev.plinth.system.testing.stored", ConcurrentHashMap::new);

    private final Settings settings;
    private final Services services;

    Screenshots(Settings settings, Services services) {
        this.settings = settings;
        this.services = services;
    }

    static Size sizeOf(TakeAndCompareScreenshotRequest request) {
        if (!request.hasScreenshotSize()) {
            return DEFAULT_SIZE;
        }
        Vectors.Vector2 size = request.getScreenshotSize();
        if (!Stream.of(size.getX(), size.getY()).allMatch(side -> side >= 1 && side <= MAX_SIDE)) {
            throw new Rejection(
                    "screenshotSize must be between 1 and " + MAX_SIDE + " pixels on each side");
        }
        return new Size(Math.round(size.getX()), Math.round(size.getY()));
    }

    /** Frame thread. */
    CompletionStage<TakeAndCompareScreenshotResponse> takeAndCompare(
            Scene scene, SnapshotName name, Size size) {
        return scene.space()
                .capture(size)
                .thenApplyAsync(actual -> judge(scene, name, actual), OFF_THE_FRAME)
                .exceptionallyCompose(
                        failure ->
                                CompletableFuture.failedStage(
                                        Failures.unwrap(failure) instanceof RenderException cause
                                                ? new Rejection(
                                                        "no screenshot can be taken: "
                                                                + cause.getMessage())
                                                : failure));
    }

    private TakeAndCompareScreenshotResponse judge(Scene scene, SnapshotName name, Image actual) {
        try {
            // Only a name's first use updates it, so that later ones give what the next run will.
            if (settings.flag(TestSettings.UPDATE_SNAPSHOTS, false)
                    && !scene.kept(STORED).containsKey(key(name))) {
                store(scene, name, actual);
            }
            return compare(scene, name, actual);
        } catch (AccessDeniedException e) {
            throw new Rejection("snapshot " + name + ": permission denied for " + e.getFile());
        } catch (FileAlreadyExistsException e) {
            throw new Rejection("snapshot " + name + ": " + e.getFile() + " is not a folder");
        } catch (IOException | InvalidPathException | SettingsException e) {
            throw new Rejection("snapshot " + name + ": " + e.getMessage());
        }
    }

    private void store(Scene scene, SnapshotName name, Image actual) throws IOException {
        SceneContent content = scene.definition().content();
        if (!content.baseUrl().startsWith("file:")) {
            throw new IOException("only a scene's folder on disk can be updated");
        }
        SnapshotName spelling =
                content.find(name.toString())
                        .map(file -> SnapshotName.of(file.path()))
                        .orElse(name);
        var folder = new PictureFolder(scene, Path.of(URI.create(content.baseUrl())));
        Path file = folder.write(spelling, encode(actual));
        scene.kept(STORED).put(key(name), file);
        scene.warn("stored the snapshot " + file);
    }

    private TakeAndCompareScreenshotResponse compare(Scene scene, SnapshotName name, Image actual)
            throws IOException {
        var evidence = new PictureFolder(scene, evidenceFolder(scene));
        SnapshotName actualName = name.marked("actual");
        SnapshotName diffName = name.marked("diff");
        evidence.delete(actualName);
        evidence.delete(diffName);
        Optional<ByteString> stored = read(scene, name);
        if (stored.isEmpty()) {
            scene.warn(
                    "there is no snapshot %s; \"plinth test --update-snapshots\" stores it. The screenshot is %s"
                            .formatted(name, evidence.write(actualName, encode(actual))));
            return response(false, 0);
        }
        Image expected = decode(stored.get());
        if (!expected.size().equals(actual.size())) {
            scene.warn(
                    "the snapshot %s is %s, but the screenshot is %s: %s"
                            .formatted(
                                    name,
                                    expected.size(),
                                    actual.size(),
                                    evidence.write(actualName, encode(actual))));
            return response(true, 0);
        }
        var comparison = new Comparison(expected, actual);
        double similarity = comparison.similarity();
        if (similarity < 1) {
            evidence.write(actualName, encode(actual));
            scene.warn(
                    String.format(
                            Locale.ROOT,
                            "the screenshot differs from %s (similarity %.6f): %s",
                            name,
                            similarity,
                            evidence.write(diffName, encode(comparison.diff()))));
        }
        return response(true, similarity);
    }

    private Path evidenceFolder(Scene scene) {
        Path all =
                settings.text(TestSettings.DIFFS)
                        .map(Path::of)
                        .orElseGet(() -> settings.cacheFolder().resolve("diffs"));
        // A deployed scene chooses its own name.
        return all.resolve(
                scene.definition().name().replaceAll("^\\.|^$|[^\\p{L}\\p{N} ,.#-]", "_"));
    }

    private static Optional<ByteString> read(Scene scene, SnapshotName name) throws IOException {
        Path fresh = scene.kept(STORED).get(key(name));
        if (fresh != null) {
            return Optional.of(ByteString.copyFrom(Files.readAllBytes(fresh)));
        }
        try {
            return Optional.of(scene.readFile(name.toString()).toCompletableFuture().join());
        } catch (CompletionException e) {
            return switch (e.getCause()) {
                case NoSuchFileException _ -> Optional.empty();
                case IOException cause -> throw cause;
                case null, default -> throw e;
            };
        }
    }

    private Image decode(ByteString png) throws IOException {
        for (AssetDecoder<?> decoder : services.all(AssetDecoder.class)) {
            if (decoder.type() == Image.class && decoder.accepts(png)) {
                return (Image) decoder.decode(png);
            }
        }
        throw new IOException("the stored file is not a picture");
    }

    private ByteString encode(Image image) throws IOException {
        return services.find(PngEncoder.class)
                .orElseThrow(() -> new IOException("no installed bundle writes PNG"))
                .encode(image);
    }

    private static String key(SnapshotName name) {
        return name.toString().toLowerCase(Locale.ROOT);
    }

    private static TakeAndCompareScreenshotResponse response(boolean found, double similarity) {
        // Rounding must not turn a slight difference into the 1 that means equal.
        float reported = similarity < 1 ? Math.min((float) similarity, Math.nextDown(1f)) : 1;
        return TakeAndCompareScreenshotResponse.newBuilder()
                .setStoredSnapshotFound(found)
                .setGreyPixelDiff(
                        ComparisonMethodGreyPixelDiffResult.newBuilder().setSimilarity(reported))
                .build();
    }
}
