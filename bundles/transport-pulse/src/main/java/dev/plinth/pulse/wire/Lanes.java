package dev.plinth.pulse.wire;

import com.google.protobuf.MessageLite;
import dev.plinth.pulse.enet.Peer;

/** Which of ENet's channels a message takes. */
public final class Lanes {
    private static final int RELIABLE = 0;
    private static final int SEQUENCED = 1;

    private Lanes() {}

    public static void reliably(Peer peer, MessageLite message) {
        peer.send(RELIABLE, message.toByteString(), true);
    }

    /** For inputs and deltas, which a later one outdates. */
    public static void lossily(Peer peer, MessageLite message) {
        peer.send(SEQUENCED, message.toByteString(), false);
    }
}
