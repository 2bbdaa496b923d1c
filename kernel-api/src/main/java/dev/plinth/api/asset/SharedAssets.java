package dev.plinth.api.asset;

import com.google.protobuf.ByteString;
import dev.plinth.api.model.Model;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Decodes files that belong to no one scene, such as wearables, into the memory that scenes' assets
 * share. A failure is an {@code IOException} whose message is for the user. Thread-safe.
 */
@ProviderType
public interface SharedAssets {
    /**
     * Decodes a model.
     *
     * @param beside reads a file by its path from the model's folder
     */
    CompletableFuture<Claim<Model>> model(
            ByteString content, Function<String, CompletableFuture<ByteString>> beside);

    /** Decodes an image. */
    CompletableFuture<Claim<Image>> image(ByteString content);

    /**
     * Has a fixed step and a screenshot wait for this work, which must not wait for a frame. The
     * player does not wait for it.
     */
    void await(CompletionStage<?> work);

    /**
     * A decoded file.
     *
     * @param release gives its memory back; run it once
     */
    record Claim<T>(T value, Runnable release) {}
}
