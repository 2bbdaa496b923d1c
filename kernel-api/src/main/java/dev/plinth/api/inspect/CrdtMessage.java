package dev.plinth.api.inspect;

import com.google.protobuf.ByteString;

/**
 * One message of a CRDT batch. Immutable.
 *
 * @param component 0 for {@link Kind#DELETE_ENTITY}, and so is the timestamp
 * @param data empty for a deletion
 */
public record CrdtMessage(Kind kind, int entity, int component, int timestamp, ByteString data) {
    /** What a message does to the store. */
    public enum Kind {
        /** Sets a component's value. */
        PUT,
        /** Adds a value to a grow-only set. */
        APPEND,
        /** Takes a component from an entity. */
        DELETE_COMPONENT,
        /** Removes an entity with all of its components. */
        DELETE_ENTITY
    }
}
