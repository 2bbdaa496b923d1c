package dev.plinth.kernel.scene;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.asset.Video;
import dev.plinth.api.model.Model;
import dev.plinth.api.net.Urls;
import dev.plinth.api.render.Texture;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.text.Letters;
import dev.plinth.kernel.asset.AssetCache.Claim;
import dev.plinth.kernel.asset.AssetLoader;
import dev.plinth.kernel.asset.LazyImage;
import dev.plinth.kernel.settings.Limit;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The assets of one scene, which it claims from the session's cache while it uses them. */
final class SceneAssets implements Assets {
    private static final int MAX_SOURCES = 10_000;
    private static final Pattern URL =
            Pattern.compile("https?://.*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final JsonFactory JSON = new JsonFactory();
    private static final Asset<Image> REFUSED = Optional::empty;

    private final Scene scene;
    private final SceneFiles files;
    private final AssetLoader loader;
    private final Limit imageLimit;
    private final SceneModels models;
    private final SceneVideos videos = new SceneVideos();
    private final Map<String, LazyImage> images = new ConcurrentHashMap<>();
    private final AtomicLong imageBytes = new AtomicLong();

    SceneAssets(Scene scene, SceneFiles files, SceneSurroundings surroundings) {
        this.scene = scene;
        this.files = files;
        loader = surroundings.assets();
        imageLimit = surroundings.limits().images();
        models = new SceneModels(scene, files, surroundings);
    }

    @Override
    public Asset<Image> image(String source) {
        String key =
                scene.definition().content().find(source).map(ContentFile::path).orElse(source);
        return image(key, () -> read(key));
    }

    @Override
    public Asset<Image> linkedImage(String documentUrl, String pointer) {
        JsonPointer link = JsonPointer.compile(pointer);
        return image(
                documentUrl + "#" + pointer,
                () -> download(documentUrl).thenCompose(document -> follow(document, link)));
    }

    @Override
    public Asset<Image> face(String address) {
        return image("of the face of " + Letters.lower(address), () -> files.face(address));
    }

    private CompletableFuture<ByteString> follow(ByteString document, JsonPointer link) {
        String url;
        try (JsonParser found =
                new FilteringParserDelegate(
                        JSON.createParser(document.newInput()),
                        new JsonPointerBasedFilter(link),
                        TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                        false)) {
            url = found.nextToken() == JsonToken.VALUE_STRING ? found.getText() : "";
        } catch (IOException e) {
            return CompletableFuture.failedFuture(new IOException("the answer is not JSON", e));
        }
        return URL.matcher(url).matches()
                ? download(url)
                : CompletableFuture.failedFuture(
                        new IOException("the answer has no HTTP address there"));
    }

    private Asset<Image> image(String key, Supplier<CompletableFuture<ByteString>> bytes) {
        if (images.size() >= MAX_SOURCES && !images.containsKey(key)) {
            warn(key, "the scene is past the limit of " + MAX_SOURCES + " images");
            return REFUSED;
        }
        return images.computeIfAbsent(
                key,
                _ ->
                        new LazyImage(
                                loader,
                                () -> bytes.get().thenCompose(this::decode),
                                reason -> warn(key, reason)));
    }

    @Override
    public Lease<Model> model(String path) {
        return models.lease(path, Model.class);
    }

    @Override
    public Lease<Sound> sound(String path) {
        return models.lease(path, Sound.class);
    }

    @Override
    public Video video(int entity) {
        return videos.of(entity);
    }

    @Override
    public Lease<?> preload(String path) {
        return models.lease(path, Object.class);
    }

    /**
     * Releases the models that no system has a lease on, and the images that none of these textures
     * has and that have not been drawn since the last time, as an interface's are.
     */
    void releaseUnused(Consumer<Consumer<Texture>> textures) {
        models.releaseUnused();
        Set<LazyImage> unused =
                images.values().stream()
                        .filter(LazyImage::takeIdle)
                        .collect(Collectors.toCollection(HashSet::new));
        if (!unused.isEmpty()) {
            textures.accept(
                    texture -> {
                        if (texture.image() instanceof LazyImage image) {
                            unused.remove(image);
                        }
                    });
            unused.forEach(LazyImage::unload);
        }
    }

    Map<String, Long> bytesBySource() {
        var bytes = new HashMap<>(models.bytesByPath());
        images.forEach((source, image) -> bytes.put(source, image.bytes()));
        bytes.values().removeIf(size -> size == 0);
        return bytes;
    }

    /** The files of models and images that differ in this list. */
    CompletableFuture<Set<String>> changes(SceneContent next) {
        return files.changes(next, (_, _) -> {});
    }

    /** Loads these files again. Gives a message for each whose last good version stays. */
    CompletableFuture<List<String>> exchange(Set<String> changed) {
        changed.forEach(files.readings()::forget);
        var problems = new ConcurrentSkipListSet<String>();
        BiConsumer<String, String> kept =
                (path, reason) -> {
                    // So that the next reload tries again, and reports it again.
                    files.readings().distrust(path);
                    problems.add("Cannot load " + path + ": " + reason);
                };
        var loads = new ArrayList<>(models.exchange(changed, kept));
        for (String path : changed) {
            LazyImage image = images.get(path);
            if (image != null) {
                loads.add(image.reload(reason -> kept.accept(path, reason)));
            }
        }
        return CompletableFuture.allOf(loads.toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> List.copyOf(problems));
    }

    /** Whether a lease has gone stale since this was last asked. */
    boolean takeExchanged() {
        return models.takeExchanged();
    }

    /** Releases everything, once the systems have left. */
    void releaseAll() {
        models.releaseAll();
        images.values().forEach(LazyImage::unload);
    }

    private CompletableFuture<ByteString> read(String source) {
        return URL.matcher(source).matches() ? download(source) : files.read(source);
    }

    private CompletableFuture<ByteString> download(String url) {
        try {
            return files.download(Urls.parse(url));
        } catch (URISyntaxException e) {
            return CompletableFuture.failedFuture(new IOException(e.getReason(), e));
        }
    }

    private CompletableFuture<Claim<Image>> decode(ByteString content) {
        return loader.image(content)
                .thenApply(
                        claim -> {
                            var counted =
                                    new Claim<>(
                                            claim.value(),
                                            claim.bytes(),
                                            () -> {
                                                imageBytes.addAndGet(-claim.bytes());
                                                claim.release().run();
                                            });
                            if (imageBytes.getAndAdd(claim.bytes()) > imageLimit.bytes()) {
                                counted.release().run();
                                throw new CompletionException(
                                        new IOException(
                                                "the scene's images are past the limit of "
                                                        + imageLimit));
                            }
                            return counted;
                        });
    }

    private void warn(String source, String reason) {
        scene.warn("Cannot load the image " + source + ": " + reason);
    }
}
