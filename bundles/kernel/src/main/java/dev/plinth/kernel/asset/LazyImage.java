package dev.plinth.kernel.asset;

import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.engine.Failures;
import dev.plinth.kernel.asset.AssetCache.Claim;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An image that loads when it is first drawn, and again if it is drawn after it was unloaded. */
public final class LazyImage implements Asset<Image> {
    private final AssetLoader loader;
    private final Supplier<CompletableFuture<Claim<Image>>> source;
    private final Consumer<String> failed;
    private volatile Optional<Image> value = Optional.empty();
    private volatile @Nullable CompletableFuture<?> loading;
    private volatile boolean used;
    private @Nullable Claim<Image> claim;

    public LazyImage(
            AssetLoader loader,
            Supplier<CompletableFuture<Claim<Image>>> source,
            Consumer<String> failed) {
        this.loader = loader;
        this.source = source;
        this.failed = failed;
    }

    @Override
    public Optional<Image> value() {
        if (!used) {
            used = true;
        }
        if (loading == null) {
            load();
        }
        return value;
    }

    /** Whether it is in memory, and nothing has asked for its pixels since the last call. */
    public boolean takeIdle() {
        boolean idle = !used && value.isPresent();
        used = false;
        return idle;
    }

    /** What it takes in memory now. */
    public synchronized long bytes() {
        return claim == null ? 0 : claim.bytes();
    }

    /** Lets go of the pixels, now or when they arrive. One that has failed is not tried again. */
    public void unload() {
        CompletableFuture<?> started = loading;
        if (started != null) {
            var _ = started.thenRun(this::drop);
        }
    }

    /**
     * Reads the source again, if it has been asked for. The old pixels stay until the new are
     * there.
     *
     * @param kept hears why the old ones stay for good
     */
    public synchronized CompletableFuture<?> reload(Consumer<String> kept) {
        if (loading == null) {
            return CompletableFuture.completedFuture(null);
        }
        CompletableFuture<?> again =
                loading.thenCompose(_ -> source.get())
                        .thenAccept(this::keep)
                        .exceptionally(failure -> fallBack(failure, kept));
        loading = again;
        loader.track(again);
        return again;
    }

    private synchronized @Nullable Void fallBack(Throwable failure, Consumer<String> kept) {
        if (claim != null && !(Failures.unwrap(failure) instanceof NoSuchFileException)) {
            kept.accept(AssetLoader.reason(failure));
            return null;
        }
        release();
        return report(failure);
    }

    private synchronized void load() {
        if (loading == null) {
            CompletableFuture<?> started =
                    source.get().thenAccept(this::keep).exceptionally(this::report);
            loading = started;
            loader.track(started);
        }
    }

    private synchronized void keep(Claim<Image> loaded) {
        if (claim != null) {
            claim.release().run();
        }
        claim = loaded;
        value = Optional.of(loaded.value());
    }

    private synchronized void drop() {
        if (claim != null) {
            release();
            loading = null;
        }
    }

    private synchronized void release() {
        if (claim != null) {
            claim.release().run();
            claim = null;
            value = Optional.empty();
        }
    }

    private @Nullable Void report(Throwable failure) {
        failed.accept(AssetLoader.reason(failure));
        return null;
    }
}
