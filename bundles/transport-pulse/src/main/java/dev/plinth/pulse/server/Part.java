package dev.plinth.pulse.server;

import decentraland.pulse.PulseClient.ClientMessage;
import dev.plinth.pulse.wire.Farewell;
import java.util.Optional;

/** What a client is once it has logged in. */
interface Part {
    /** The client has sent what Pulse disconnects for. */
    final class Foul extends Exception {
        private static final long serialVersionUID = 1;

        final Farewell farewell;

        Foul(Farewell farewell) {
            super(farewell.words());
            this.farewell = farewell;
        }

        static void unless(boolean fine, Farewell farewell) throws Foul {
            if (!fine) {
                throw new Foul(farewell);
            }
        }
    }

    /** Ignores a message that is not for this part. */
    void hear(ClientMessage message, long now) throws Foul;

    /** Empty while others cannot see it. */
    Optional<Figure> figure();

    /** The ticks between its updates of a player, or {@link Audience#UNSEEN}. */
    int interval(Figure other);
}
