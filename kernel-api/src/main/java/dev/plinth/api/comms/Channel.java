package dev.plinth.api.comms;

/** The kinds of message that scenes exchange. */
public enum Channel {
    /** The SDK's {@code MessageBus}: UTF-8 text. */
    MESSAGE_BUS(1),
    /** {@code sendBinary}: whatever the scene wrote. */
    BINARY(2),
    /** {@code CommsApi}: the topic's length as a little-endian u16, the topic, then UTF-8 text. */
    TOPIC(3);

    private final int tag;

    Channel(int tag) {
        this.tag = tag;
    }

    /** The byte that precedes the payload in an RFC 4 scene packet. */
    public int tag() {
        return tag;
    }
}
