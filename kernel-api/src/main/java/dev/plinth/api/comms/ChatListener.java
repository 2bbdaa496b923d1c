package dev.plinth.api.comms;

import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: hears what players say, the local one included. Frame thread only. */
@ConsumerType
public interface ChatListener {
    /**
     * Called on the frame thread, once for each message, and must not block.
     *
     * @param speaker its address is vouched for, but anyone can take any name
     * @param text untrusted: it may hold line breaks and control characters
     */
    void heard(Profile speaker, String text);
}
