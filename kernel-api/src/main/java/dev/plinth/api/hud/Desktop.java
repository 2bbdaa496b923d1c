package dev.plinth.api.hud;

import java.net.URI;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: the player's browser and clipboard. Callers have the player's consent. Each method
 * returns whether it worked. Frame thread only.
 */
@ConsumerType
public interface Desktop {
    /** Opens an http or https URL. */
    boolean browse(URI url);

    /** Puts text on the clipboard. */
    boolean copy(String text);
}
