package dev.plinth.api.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import java.time.Duration;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Hears what happens on one {@link Link}. A peer is a wallet's address in any letter case, or
 * {@link Comms#SERVER}; the engine ignores any other. Any thread; no method blocks.
 */
@ConsumerType
public interface RoomListener {
    /** The room has let us in. Tell of those who are there with {@link #joined}, after this. */
    void connected();

    /** A peer is in the room. Saying it again means that the peer has logged in anew. */
    void joined(String peer);

    /** A peer is no longer in the room. */
    void left(String peer);

    /**
     * A peer who has joined sent a packet.
     *
     * @param peer whom the room's server names as the sender, never what the packet claims
     * @param packet untrusted. A movement's timestamp is in seconds on any clock that only rises
     */
    void received(String peer, Packet packet);

    /**
     * This link only finds rooms, and has found one. The engine joins it with the same ticket, and
     * keeps this link open, so it may name another room later. When that room's link ends, so does
     * this one, and the next attempt starts here again.
     *
     * @param adapter such as {@code livekit:wss://host?access_token=T}
     */
    void redirected(String adapter);

    /**
     * The attempt failed, or the link was lost. The engine tries again, and waits longer after each
     * failure in a row.
     *
     * @param reason for the user; it must hold no token
     * @param wait the least time before the next attempt
     */
    void lost(String reason, Duration wait);

    /**
     * The link has ended, and another attempt would be wrong: the same wallet has logged in
     * elsewhere, for example.
     *
     * @param reason for the user; it must hold no token
     */
    void refused(String reason);
}
