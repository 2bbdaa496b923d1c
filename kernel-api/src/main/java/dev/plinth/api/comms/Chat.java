package dev.plinth.api.comms;

import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: talks to the players nearby. Thread-safe; no method blocks. */
@ConsumerType
public interface Chat {
    /** The most characters in one message. */
    int MAX_LENGTH = 1000;

    /**
     * Says something in the player's name. Every {@link ChatListener} hears it too, once it is
     * sent.
     *
     * @return whether it was sent, which it is not if it is blank or too long, or if no room is
     *     joined
     */
    CompletionStage<Boolean> say(String text);
}
