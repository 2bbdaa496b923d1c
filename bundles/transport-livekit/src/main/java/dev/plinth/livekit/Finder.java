package dev.plinth.livekit;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Link;
import java.util.List;

/** A link that only finds a room, and so is never sent anything. */
interface Finder extends Link {
    /** For an attempt that has ended before it began. */
    Finder NONE = () -> {};

    @Override
    default void send(Packet packet, boolean reliable, List<String> recipients) {
        throw new IllegalStateException("this link leads to no room of its own");
    }
}
