package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;

/** Starts RFC 4 packets. */
final class Packets {
    /** Unity drops a packet of any other. */
    private static final int VERSION = 100;

    /** On the wire, 0 is the whole body. */
    static final int UPPER_BODY = 1;

    private Packets() {}

    static Packet.Builder builder() {
        return Packet.newBuilder().setProtocolVersion(VERSION);
    }
}
