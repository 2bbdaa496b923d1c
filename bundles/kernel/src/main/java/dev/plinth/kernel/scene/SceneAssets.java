package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.asset.Image;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.settings.Limit;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The images of one scene. Each loads when it is first drawn, and stays until the scene goes. */
final class SceneAssets implements Assets {
    private static final int MAX_SOURCES = 10_000;
    private static final Pattern URL =
            Pattern.compile("https?://.*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Asset<Image> REFUSED = Optional::empty;

    private final Scene scene;
    private final SceneFiles files;
    private final SceneSurroundings surroundings;
    private final Map<String, LazyImage> images = new ConcurrentHashMap<>();
    private final AtomicLong decodedBytes = new AtomicLong();

    SceneAssets(Scene scene, SceneFiles files, SceneSurroundings surroundings) {
        this.scene = scene;
        this.files = files;
        this.surroundings = surroundings;
    }

    @Override
    public Asset<Image> image(String source) {
        String key =
                scene.definition().content().find(source).map(ContentFile::path).orElse(source);
        if (images.size() >= MAX_SOURCES && !images.containsKey(key)) {
            scene.warn(
                    "Cannot load the image "
                            + source
                            + ": the scene is past the limit of "
                            + MAX_SOURCES
                            + " images");
            return REFUSED;
        }
        return images.computeIfAbsent(key, LazyImage::new);
    }

    /** Completes when every image that has been asked for has loaded or failed. */
    CompletableFuture<Void> settled() {
        return CompletableFuture.allOf(
                images.values().stream()
                        .map(image -> image.loading)
                        .filter(Objects::nonNull)
                        .toArray(CompletableFuture<?>[]::new));
    }

    private CompletableFuture<ByteString> read(String source) {
        if (!URL.matcher(source).matches()) {
            return files.read(source);
        }
        try {
            return files.download(Urls.parse(source));
        } catch (URISyntaxException e) {
            return CompletableFuture.failedFuture(new IOException(e.getReason(), e));
        }
    }

    private Image decode(ByteString content) {
        try {
            Limit limit = surroundings.limits().images();
            if (decodedBytes.get() > limit.bytes()) {
                throw new IOException("the scene's images are past the limit of " + limit);
            }
            for (var decoder : surroundings.registry().current().of(AssetDecoder.class)) {
                decoder.usage().enter();
                try {
                    if (decoder.service().type() == Image.class
                            && decoder.service().accepts(content)) {
                        Image image = (Image) decoder.service().decode(content);
                        decodedBytes.addAndGet(image.rgba().size());
                        return image;
                    }
                } finally {
                    decoder.usage().leave();
                }
            }
            throw new IOException("no installed bundle reads its format");
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }

    private final class LazyImage implements Asset<Image> {
        private final String source;
        private volatile Optional<Image> value = Optional.empty();
        private volatile @Nullable CompletableFuture<?> loading;

        LazyImage(String source) {
            this.source = source;
        }

        @Override
        public Optional<Image> value() {
            if (loading == null) {
                load();
            }
            return value;
        }

        private synchronized void load() {
            if (loading == null) {
                surroundings.queue().hold();
                loading =
                        read(source)
                                .thenApplyAsync(SceneAssets.this::decode, surroundings.workers())
                                .thenAccept(image -> value = Optional.of(image))
                                .exceptionally(this::report)
                                .whenComplete((_, _) -> surroundings.queue().release());
            }
        }

        private @Nullable Void report(Throwable failure) {
            Throwable cause = Faults.unwrap(failure);
            String reason =
                    switch (cause) {
                        case NoSuchFileException missing when missing.getReason() != null ->
                                missing.getReason();
                        case IOException _, Rejection _ -> String.valueOf(cause.getMessage());
                        default -> Faults.describe(cause);
                    };
            scene.warn("Cannot load the image " + source + ": " + reason);
            return null;
        }
    }
}
