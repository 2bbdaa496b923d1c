package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;

/** What a command says. */
sealed interface Body {
    record Ack(int sequence, int sentTime) implements Body {}

    record Connect(Terms terms) implements Body {}

    record Verify(Terms terms) implements Body {}

    record Disconnect(int reason) implements Body {}

    record Ping() implements Body {}

    record Reliable(ByteString bytes) implements Body {}

    /** Its sequence starts again after each reliable command on its channel. */
    record Unreliable(int sequence, ByteString bytes) implements Body {}

    /** Part of a reliable packet. The parts have consecutive sequences, from {@code start}. */
    record Fragment(int start, int count, int number, int total, int offset, ByteString bytes)
            implements Body {}

    /** A well-formed command for which Pulse has no use. It is read, and never written. */
    record Unused() implements Body {}

    /**
     * What a connection is opened with. A server's answer must echo the throttle and the id.
     *
     * @param peerId what the other end must put in its headers
     * @param incomingSession as the client sees it, like {@code outgoingSession}
     */
    record Terms(
            int peerId,
            int incomingSession,
            int outgoingSession,
            int mtu,
            int window,
            int channels,
            Throttle throttle,
            int connectId) {}

    record Throttle(int interval, int acceleration, int deceleration) {}
}
