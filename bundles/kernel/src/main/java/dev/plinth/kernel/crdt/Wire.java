package dev.plinth.kernel.crdt;

/** The message types and their sizes. Every field is a little-endian u32. */
final class Wire {
    static final int PUT = 1;
    static final int DELETE_COMPONENT = 2;
    static final int DELETE_ENTITY = 3;
    static final int APPEND = 4;
    static final int DELETE_ENTITY_NETWORK = 7;
    static final int AUTHORITATIVE_PUT = 8;

    /** The length, which counts these bytes too, and the type. */
    static final int HEADER_SIZE = 8;

    static final int DELETE_ENTITY_SIZE = 12;
    static final int DELETE_ENTITY_NETWORK_SIZE = 16;
    static final int DELETE_COMPONENT_SIZE = 20;

    /** A put or an append, up to its data. */
    static final int VALUE_HEADER_SIZE = 24;

    private Wire() {}
}
