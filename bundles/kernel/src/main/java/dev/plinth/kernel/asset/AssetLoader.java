package dev.plinth.kernel.asset;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Companions;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.model.Model;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.render.Mesh;
import dev.plinth.kernel.asset.AssetCache.Claim;
import dev.plinth.kernel.asset.AssetCache.Decoded;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.settings.Limit;
import dev.plinth.kernel.settings.Limits;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns bytes into cached assets on worker threads, with whichever decoders are installed.
 * Thread-safe.
 */
public final class AssetLoader {
    public static final String UNKNOWN_FORMAT = "no installed bundle reads its format";

    private static final Logger LOG = LoggerFactory.getLogger(AssetLoader.class);

    /** A generous size for a node, a part, a joint or a channel without its arrays. */
    private static final int OBJECT_BYTES = 256;

    private final AssetCache cache;
    private final ExtensionRegistry registry;
    private final FrameQueue queue;
    private final Executor workers;
    private final Limit referenced;
    private final Map<Object, CompletableFuture<?>> pending = new ConcurrentHashMap<>();
    private final Map<Object, CompletableFuture<?>> aside = new ConcurrentHashMap<>();

    public AssetLoader(
            Limits limits, ExtensionRegistry registry, FrameQueue queue, Executor workers) {
        this.cache = new AssetCache(limits.assets());
        this.referenced = limits.models();
        this.registry = registry;
        this.queue = queue;
        this.workers = workers;
    }

    /** Holds a fixed step's clock until the work is done. */
    public void track(CompletableFuture<?> work) {
        track(work, pending);
    }

    /** As {@link #track}, for work that no scene has asked for. */
    void trackAside(CompletableFuture<?> work) {
        track(work, aside);
    }

    private void track(CompletableFuture<?> work, Map<Object, CompletableFuture<?>> among) {
        queue.hold();
        var key = new Object();
        var _ = among.put(key, work);
        var _ =
                work.whenComplete(
                        (_, _) -> {
                            var _ = among.remove(key);
                            queue.release();
                        });
    }

    public int pending() {
        return pending.size();
    }

    /** Completes when every asset that has been asked for has loaded or failed. */
    public CompletableFuture<Void> settled() {
        return CompletableFuture.allOf(
                Stream.concat(pending.values().stream(), aside.values().stream())
                        .toArray(CompletableFuture<?>[]::new));
    }

    /** Words a failed load for the scene's author. */
    public static String reason(Throwable failure) {
        Throwable cause = Failures.unwrap(failure);
        return switch (cause) {
            case NoSuchFileException missing when missing.getReason() != null ->
                    missing.getReason();
            case IOException _, Rejection _ -> String.valueOf(cause.getMessage());
            default -> Faults.describe(cause);
        };
    }

    public CompletableFuture<Claim<Image>> image(ByteString content) {
        return onWorker(
                () -> cache.claim(Image.class, List.of(content), () -> decodeImage(content)));
    }

    private Decoded<Image> decodeImage(ByteString content) throws IOException {
        Image image =
                withDecoder(
                                Image.class,
                                content,
                                decoder -> decoder.decode(content, new Attachments(Map.of())))
                        .orElseThrow(() -> new IOException(UNKNOWN_FORMAT));
        return new Decoded<>(image, image.rgba().size(), () -> {});
    }

    /**
     * Gives nothing if the bytes are no model.
     *
     * @param beside reads a file by its path from the model's folder
     */
    public CompletableFuture<Optional<Claim<Model>>> model(
            ByteString content, Function<String, CompletableFuture<ByteString>> beside) {
        return onWorker(
                        () ->
                                withDecoder(
                                        Model.class,
                                        content,
                                        decoder -> decoder.references(content)))
                .thenCompose(
                        references ->
                                references.isEmpty()
                                        ? CompletableFuture.completedFuture(Optional.empty())
                                        : read(references.get(), beside)
                                                .thenApplyAsync(
                                                        files ->
                                                                Optional.of(
                                                                        claimModel(content, files)),
                                                        workers));
    }

    /** Gives nothing if the bytes are no sound. */
    public CompletableFuture<Optional<Claim<Sound>>> sound(ByteString content) {
        return onWorker(
                () -> withDecoder(Sound.class, content, decoder -> claimSound(content, decoder)));
    }

    private Claim<Sound> claimSound(ByteString content, AssetDecoder<Sound> decoder) {
        return cache.claim(
                Sound.class,
                List.of(content),
                () -> {
                    Sound sound = decoder.decode(content, new Attachments(Map.of()));
                    return new Decoded<>(sound, sound.samples().size(), () -> {});
                });
    }

    /** One after another, so that the limit stops the reading. */
    private CompletableFuture<Map<String, ByteString>> read(
            List<String> references, Function<String, CompletableFuture<ByteString>> beside) {
        var files = new TreeMap<String, ByteString>();
        var total = new AtomicLong();
        CompletableFuture<Void> reading = CompletableFuture.completedFuture(null);
        for (String reference : new LinkedHashSet<>(references)) {
            reading =
                    reading.thenCompose(_ -> readOne(reference, beside))
                            .thenAccept(
                                    file -> {
                                        if (total.addAndGet(file.size()) > referenced.bytes()) {
                                            throw new CompletionException(
                                                    new IOException(
                                                            "its files are past the limit of "
                                                                    + referenced));
                                        }
                                        files.put(reference, file);
                                    });
        }
        return reading.thenApply(_ -> files);
    }

    private static CompletableFuture<ByteString> readOne(
            String reference, Function<String, CompletableFuture<ByteString>> beside) {
        return beside.apply(reference)
                .exceptionallyCompose(
                        failure ->
                                CompletableFuture.failedFuture(
                                        new IOException(
                                                "it needs "
                                                        + reference
                                                        + ", and "
                                                        + reason(failure))));
    }

    private Claim<Model> claimModel(ByteString content, Map<String, ByteString> files) {
        List<ByteString> sources =
                Stream.concat(Stream.of(content), files.values().stream()).toList();
        return cache.claim(
                Model.class,
                sources,
                () -> {
                    var attachments = new Attachments(files);
                    Model model =
                            withDecoder(
                                            Model.class,
                                            content,
                                            decoder -> decoder.decode(content, attachments))
                                    .orElseThrow(() -> new IOException(UNKNOWN_FORMAT));
                    List<LazyImage> images = attachments.images;
                    return new Decoded<>(
                            model,
                            bytesOf(model) + attachments.imageBytes,
                            () -> images.forEach(LazyImage::unload));
                });
    }

    private static long bytesOf(Model model) {
        return model.parts().stream().map(Model.Part::mesh).distinct().mapToLong(Mesh::bytes).sum()
                + model.clips().stream()
                        .flatMap(clip -> clip.channels().stream())
                        .mapToLong(channel -> channel.bytes() + OBJECT_BYTES)
                        .sum()
                + OBJECT_BYTES
                        * (model.skins().stream().mapToLong(skin -> skin.joints().size()).sum()
                                + model.nodes().size()
                                + model.parts().size());
    }

    @SuppressWarnings("unchecked") // A decoder's type() vouches for what it makes.
    private <T, R> Optional<R> withDecoder(Class<T> type, ByteString content, Use<T, R> use)
            throws IOException {
        for (var decoder : registry.current().of(AssetDecoder.class)) {
            decoder.usage().enter();
            try {
                if (decoder.service().type() == type && decoder.service().accepts(content)) {
                    return Optional.of(use.apply((AssetDecoder<T>) decoder.service()));
                }
            } finally {
                decoder.usage().leave();
            }
        }
        return Optional.empty();
    }

    private <T> CompletableFuture<T> onWorker(Callable<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.call();
                    } catch (Exception e) {
                        throw new CompletionException(Failures.unwrap(e));
                    }
                },
                workers);
    }

    private interface Use<T, R> {
        R apply(AssetDecoder<T> decoder) throws IOException;
    }

    /** The files and images of one model. */
    private final class Attachments implements Companions {
        final List<LazyImage> images = new ArrayList<>();
        long imageBytes;
        private final Map<String, ByteString> files;

        Attachments(Map<String, ByteString> files) {
            this.files = files;
        }

        @Override
        public ByteString file(String reference) {
            return Objects.requireNonNull(files.get(reference), reference);
        }

        @Override
        public Asset<Image> image(String name, ByteString encoded) {
            // The model may serve many scenes, so the failure belongs to none of them.
            AssetLoader loader = AssetLoader.this;
            var image =
                    new LazyImage(
                            loader,
                            () -> loader.image(encoded),
                            reason ->
                                    LOG.warn(
                                            "Cannot load a model's image {}: {}",
                                            name.replaceAll("\\p{Cc}", " "),
                                            reason));
            images.add(image);
            imageBytes += encoded.size();
            return image;
        }
    }
}
