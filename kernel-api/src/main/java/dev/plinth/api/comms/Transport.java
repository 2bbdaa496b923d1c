package dev.plinth.api.comms;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: a way to reach a room of other players. It carries RFC 4 packets and vouches for
 * their senders. Retrying, limiting floods, dropping duplicates and moving to a swapped transport
 * are the engine's jobs. Each method names its threads.
 */
@ConsumerType
public interface Transport {
    /**
     * The name of the transport that carries player state only. It is sent movement, emotes and
     * profile versions, and its adapter is {@code pulse:HOST:PORT}.
     */
    String PULSE = "pulse";

    /**
     * The name of the transport that finds a scene's room. Its adapter is {@code gatekeeper:URL},
     * and it answers with {@link RoomListener#redirected}.
     */
    String GATEKEEPER = "gatekeeper";

    /** What precedes the first colon of the adapters that it takes, in lower case. Any thread. */
    String name();

    /**
     * Starts one attempt to join a room, and returns without blocking. The listener hears how it
     * goes, and may be called before this returns. Called on one thread at a time.
     *
     * <p>After a swap the successor's link opens while the predecessor's is still open, with the
     * same identity. The older one is closed once the newer has connected.
     */
    Link open(Ticket ticket, RoomListener listener);
}
