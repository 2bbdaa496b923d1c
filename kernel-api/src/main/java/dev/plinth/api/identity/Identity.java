package dev.plinth.api.identity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Rejection;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: the local player. Keys never leave it. No method blocks, and every result comes; one
 * fails with an {@link IOException}, whose message is for the user and may name a file, if the
 * identity cannot be read or made. Thread-safe.
 */
@ConsumerType
public interface Identity {
    /** Its {@code userId} is the player's address, in lower case. */
    CompletionStage<UserData> profile();

    /**
     * The auth chain from the player's address to a payload. Whoever holds it can act as the
     * player, so check what a server asks to have signed: a comms challenge starts with {@code
     * dcl-}.
     */
    CompletionStage<List<AuthLink>> sign(String payload);

    /**
     * The {@code x-identity-} headers of a signed fetch (ADR-44), stamped with the real time.
     *
     * @param path as it is sent, without the query
     * @param metadata plain data, which is sent as JSON
     */
    CompletionStage<Map<String, String>> signRequest(
            String method, String path, Map<String, ?> metadata);

    /**
     * Asks the installed service on a scene's behalf. Fails with a {@link Rejection}, which names
     * no file, if there is no service or no usable identity.
     */
    static <T> CompletionStage<T> forScene(
            Services services, Function<Identity, CompletionStage<T>> question) {
        return services.find(Identity.class)
                .map(question)
                .orElseGet(
                        () ->
                                CompletableFuture.failedStage(
                                        new Rejection("no identity bundle is installed")))
                .exceptionallyCompose(
                        failure -> {
                            Throwable cause = Failures.unwrap(failure);
                            return CompletableFuture.failedStage(
                                    cause instanceof IOException
                                            ? new Rejection(
                                                    "the player's identity is unavailable; the engine's log says why")
                                            : failure);
                        });
    }
}
