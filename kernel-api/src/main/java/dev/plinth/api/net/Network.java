package dev.plinth.api.net;

import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: the way out of the process. Every client obeys {@link Settings#OFFLINE}. Thread-safe.
 */
@ConsumerType
public interface Network {
    /**
     * A client under the scene's address rules and limits, whose connections close when the scene
     * ends. Checking the scene's permissions is the caller's job.
     */
    WebClient forScene(Scene scene);

    /** A client for addresses that the user chose, such as a realm or a wallet. */
    WebClient forEngine();

    /**
     * A client for addresses that a realm names, such as its content and its comms. Unless the
     * realm is {@link Realm#local}, a remote scene's address rules apply. Any thread.
     */
    WebClient forRealm(Realm realm);

    /**
     * Whether a URL's host is on this machine or its network by its very form: a private address,
     * or a name that the internet's DNS cannot hold. Nothing is looked up. Any thread.
     */
    boolean isLocal(URI url);

    /** The installed service. Throws a {@link Rejection} if there is none. */
    static Network require(Services services) {
        return services.find(Network.class)
                .orElseThrow(() -> new Rejection("no network bundle is installed"));
    }

    /** The same result, but a client's failure becomes a {@link Rejection} with its message. */
    static <T> CompletionStage<T> rejecting(CompletionStage<T> result) {
        return result.exceptionallyCompose(
                failure -> {
                    Throwable cause = Failures.unwrap(failure);
                    if (cause instanceof CancellationException) {
                        return CompletableFuture.failedStage(new Rejection("cancelled"));
                    }
                    return CompletableFuture.failedStage(
                            cause instanceof IOException
                                    ? new Rejection(String.valueOf(cause.getMessage()))
                                    : failure);
                });
    }
}
