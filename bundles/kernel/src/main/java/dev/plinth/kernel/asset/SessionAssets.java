package dev.plinth.kernel.asset;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.SharedAssets;
import dev.plinth.api.model.Model;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** The loader, as bundles see it. */
public record SessionAssets(AssetLoader loader) implements SharedAssets {
    @Override
    public CompletableFuture<Claim<Model>> model(
            ByteString content, Function<String, CompletableFuture<ByteString>> beside) {
        return loader.model(content, beside)
                .thenApply(found -> shared(found.orElseThrow(SessionAssets::unknownFormat)));
    }

    @Override
    public CompletableFuture<Claim<Image>> image(ByteString content) {
        return loader.image(content).thenApply(SessionAssets::shared);
    }

    @Override
    public void await(CompletionStage<?> work) {
        loader.trackAside(work.toCompletableFuture());
    }

    private static <T> Claim<T> shared(AssetCache.Claim<T> claim) {
        return new Claim<>(claim.value(), claim.release());
    }

    private static CompletionException unknownFormat() {
        return new CompletionException(new IOException(AssetLoader.UNKNOWN_FORMAT));
    }
}
