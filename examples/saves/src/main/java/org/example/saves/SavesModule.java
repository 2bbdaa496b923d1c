package org.example.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.LoggerFactory;

/** {@code ~system/Saves}: one saved game for each scene, kept on the player's machine. */
@Component
@ModuleName("Saves")
public final class SavesModule implements KernelModule {
    private static final int MAX_BYTES = 64 * 1024;

    private final Settings settings;

    /** One thread, so that a load sees every save that was asked for before it. */
    private final ExecutorService disk = Executors.newSingleThreadExecutor();

    @Activate
    public SavesModule(@Reference Settings settings) {
        this.settings = settings;
    }

    @Deactivate
    void finishWriting() {
        disk.close();
    }

    @Override
    public void export(Exports exports) {
        exports.io("load", Map.class, (scene, _) -> onDisk(() -> read(fileOf(scene))));
        exports.io("save", Map.class, this::save);
    }

    private CompletionStage<?> save(Scene scene, Map<?, ?> request) {
        if (!(request.get("text") instanceof String text)) {
            throw new Rejection("text must be a string");
        }
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length > MAX_BYTES) {
            throw new Rejection("a save may have " + MAX_BYTES + " bytes at most");
        }
        return onDisk(() -> write(fileOf(scene), bytes));
    }

    private static Object read(Path file) throws IOException {
        return Files.exists(file) ? Map.of("text", Files.readString(file)) : Map.of();
    }

    /** Through a rename, so that a crash leaves the old save whole. */
    private static Object write(Path file, byte[] bytes) throws IOException {
        Path partial = Files.createTempFile(Files.createDirectories(file.getParent()), "", ".tmp");
        Files.move(Files.write(partial, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        return Map.of();
    }

    /** A deployed scene gets a new id with each release, so its place names its save instead. */
    private Path fileOf(Scene scene) throws NoSuchAlgorithmException {
        SceneDefinition definition = scene.definition();
        boolean byId = definition.realm().preview() || definition.manifest().portable();
        Parcel base = definition.manifest().base();
        String owner =
                byId
                        ? definition.id()
                        : definition.realm().baseUrl() + " " + base.x() + "," + base.y();
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(owner.getBytes(UTF_8));
        return settings.dataFolder().resolve("saves/v1").resolve(HexFormat.of().formatHex(hash));
    }

    private CompletionStage<?> onDisk(Callable<Object> job) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return job.call();
                    } catch (Exception e) {
                        // The cause names the player's folders, which a scene must not learn.
                        LoggerFactory.getLogger(SavesModule.class).warn("A save failed", e);
                        throw new Rejection("the save could not be reached");
                    }
                },
                disk);
    }
}
