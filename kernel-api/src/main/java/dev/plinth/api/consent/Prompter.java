package dev.plinth.api.consent;

import dev.plinth.api.scene.Scene;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: puts a question to the player. Any thread. */
@ConsumerType
public interface Prompter {
    /**
     * The setting that says a player is at the terminal, to be asked there if none is published.
     */
    String TERMINAL = "consent.terminal";

    /** Whether a player is there to answer. If not, it is asked nothing. */
    default boolean attended() {
        return true;
    }

    /**
     * Shows the question, without blocking. Called on any thread.
     *
     * @param detail untrusted, and may hold line breaks and control characters
     * @return the player's answer. The caller cancels it to withdraw the question; a prompter that
     *     goes away cancels it too, which counts as {@link Answer#DENY}
     */
    CompletableFuture<Answer> prompt(Scene scene, Action action, String detail);

    /** The player's choice. The lasting ones hold for this scene and action until it unloads. */
    enum Answer {
        /** Yes, this once. */
        ALLOW,
        /** Yes, and do not ask again. */
        ALWAYS_ALLOW,
        /** No, this once. */
        DENY,
        /** No, and do not ask again. */
        ALWAYS_DENY
    }
}
