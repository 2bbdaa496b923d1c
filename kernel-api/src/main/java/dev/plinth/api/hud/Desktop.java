package dev.plinth.api.hud;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: the player's browser and clipboard. Callers have the player's consent. A boolean says
 * whether it worked. Frame thread only.
 */
@ConsumerType
public interface Desktop {
    /** Opens an http or https URL. */
    boolean browse(URI url);

    /** Puts text on the clipboard. */
    boolean copy(String text);

    /**
     * Reads the clipboard's picture as a PNG, off the frame, once the player has pasted. It fails
     * with an {@link IOException} whose message is for the user.
     *
     * @param maxBytes a larger picture is refused
     */
    default CompletableFuture<byte[]> pastePicture(int maxBytes) {
        return CompletableFuture.failedFuture(new IOException("the clipboard cannot be read"));
    }
}
