package dev.plinth.api.server;

import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: takes a served scene's signed fetches to its storage. Thread-safe; never blocks. */
@ConsumerType
public interface SceneStorage {
    /**
     * Sends a request, with the authority that has been delegated for the scene. Those for one path
     * are carried out in the order of these calls.
     *
     * @param request untrusted, and not yet signed
     * @param asGuest signs as the server's own guest, for where no delegation applies
     * @return nothing if the request is not for the scene's storage. The answer fails as a {@code
     *     WebClient}'s does
     */
    Optional<CompletionStage<WebResponse>> send(
            Scene scene,
            WebRequest request,
            Function<WebRequest, CompletionStage<WebRequest>> asGuest);
}
