package dev.plinth.sdk6;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.ScriptAdapter;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the adaption layer, an SDK7 scene that reads and hosts an SDK6 scene's script. */
@Component
public final class AdaptionLayer implements ScriptAdapter, LaunchOptions {
    private static final Logger LOG = LoggerFactory.getLogger(AdaptionLayer.class);
    private static final String SETTING = "sdk6.layer";
    private static final String PUBLISHED =
            "https://renderer-artifacts.decentraland.org/sdk7-adaption-layer/main/index.js";
    private static final Pattern URL = Pattern.compile("(?i)https?://");
    private static final int MAX_BYTES = 64 << 20;
    private static final Duration FRESH = Duration.ofDays(1);

    private final Services services;
    private final Settings settings;
    private @Nullable CompletableFuture<Substitute> loading;

    @Activate
    public AdaptionLayer(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--sdk6-layer",
                        "URL|FILE",
                        SETTING,
                        "The adaption layer that runs SDK6 scenes"));
    }

    @Override
    public synchronized Optional<CompletionStage<Substitute>> adapt(SceneDefinition scene) {
        if (!scene.manifest().sdk6()) {
            return Optional.empty();
        }
        // Scenes that arrive together share a download.
        if (loading == null || loading.isDone()) {
            String source = settings.text(SETTING).orElse(PUBLISHED).strip();
            loading = CompletableFuture.supplyAsync(() -> load(source), Thread::startVirtualThread);
        }
        return Optional.of(loading.minimalCompletionStage());
    }

    private Substitute load(String source) {
        try {
            boolean remote = URL.matcher(source).lookingAt();
            URI location =
                    remote
                            ? Urls.parse(source)
                            : source.startsWith("file:")
                                    ? new URI(source)
                                    : Path.of(source).toUri();
            ByteString code = remote ? obtain(location) : read(Path.of(location));
            return new Substitute(
                    new ContentFile("adaption-layer/bin/index.js", "", location), code);
        } catch (IOException | URISyntaxException | IllegalArgumentException e) {
            throw new CompletionException(
                    new IOException(
                            "its runtimeVersion is not \"7\", so it is an SDK6 scene, and the adaption layer that runs those cannot be loaded from %s: %s. Name another URL or a file with --sdk6-layer"
                                    .formatted(
                                            source,
                                            e instanceof NoSuchFileException
                                                    ? "no such file"
                                                    : e.getMessage()),
                            e));
        }
    }

    /** A copy serves for a day, and after that for as long as the download fails. */
    private ByteString obtain(URI url) throws IOException {
        Path copy =
                settings.cacheFolder()
                        .resolve("sdk6-v1")
                        .resolve(UUID.nameUUIDFromBytes(url.toString().getBytes(UTF_8)) + ".js");
        boolean kept = Files.isRegularFile(copy);
        if (kept
                && Files.getLastModifiedTime(copy).toInstant().plus(FRESH).isAfter(Instant.now())) {
            return read(copy);
        }
        try {
            ByteString code = download(url);
            keep(code, copy);
            return code;
        } catch (IOException e) {
            if (!kept) {
                throw e;
            }
            LOG.debug("The adaption layer's older copy is used", e);
            return read(copy);
        }
    }

    private ByteString download(URI url) throws IOException {
        Network network =
                services.find(Network.class)
                        .orElseThrow(() -> new IOException("no network bundle is installed"));
        WebResponse response;
        try {
            response =
                    network.forEngine()
                            .fetch(WebRequest.of("GET", url).withMaxBytes(MAX_BYTES))
                            .join();
        } catch (CompletionException e) {
            throw new IOException(Failures.unwrap(e).getMessage(), e);
        }
        if (!response.ok()) {
            throw new IOException("the server answered " + response.status());
        }
        // Or a hotel's log-in page would be kept for a day.
        if (!response.body().toStringUtf8().contains("onUpdate")) {
            throw new IOException("the answer is no scene's script");
        }
        return response.body();
    }

    private static void keep(ByteString code, Path copy) {
        try {
            Path partial =
                    Files.createTempFile(
                            Files.createDirectories(requireNonNull(copy.getParent())),
                            "partial",
                            null);
            Files.move(
                    Files.write(partial, code.toByteArray()), copy, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.debug("The adaption layer is not kept, as the cache cannot be written", e);
        }
    }

    private static ByteString read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException("it is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        return ByteString.copyFrom(Files.readAllBytes(file));
    }
}
