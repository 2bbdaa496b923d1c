package dev.plinth.identity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.identity.Identity;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Answers for an account, off the caller's thread, since reading a key and signing take a while.
 */
abstract class Signer implements Identity {
    private @Nullable SignedHeaders headers;

    /** May block. */
    abstract Account account() throws IOException;

    @Override
    public final CompletionStage<UserData> profile() {
        return offThread(() -> account().profile());
    }

    @Override
    public final CompletionStage<List<AuthLink>> sign(String payload) {
        return offThread(() -> account().sign(payload, Instant.now()));
    }

    @Override
    public final CompletionStage<Map<String, String>> signRequest(
            String method, String path, Map<String, ?> metadata) {
        return offThread(() -> headers().of(account(), method, path, metadata, Instant.now()));
    }

    private synchronized SignedHeaders headers() {
        if (headers == null) {
            headers = new SignedHeaders();
        }
        return headers;
    }

    private static <T> CompletionStage<T> offThread(Callable<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.call();
                    } catch (Exception e) {
                        throw new CompletionException(e);
                    }
                },
                Thread::startVirtualThread);
    }
}
