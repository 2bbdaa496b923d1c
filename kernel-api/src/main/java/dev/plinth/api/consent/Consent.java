package dev.plinth.api.consent;

import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.Scene;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: decides whether a scene may take an {@link Action}. Thread-safe. */
@ConsumerType
public interface Consent {
    /**
     * Answers at once from settings, unless they say to ask and there is a {@link Prompter}; with
     * none, to ask is to refuse. A scene has one prompt at a time, and is refused meanwhile. The
     * answer may wait for frames, so a method that asks is a {@code deferred} one.
     *
     * @param detail what exactly is asked for, such as the URL; untrusted
     * @return true if the scene may go ahead; never fails
     */
    CompletionStage<Boolean> ask(Scene scene, Action action, String detail);

    /** Asks the installed service. With none, and on a server, the answer is no. */
    static CompletionStage<Boolean> ask(
            Services services, Scene scene, Action action, String detail) {
        return services.find(Consent.class)
                .filter(_ -> !scene.space().authoritative())
                .map(consent -> consent.ask(scene, action, detail))
                .orElseGet(() -> CompletableFuture.completedStage(false));
    }
}
