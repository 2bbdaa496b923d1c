package dev.plinth.api.crdt;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.osgi.annotation.versioning.ConsumerType;

/** Turns a component's stored bytes into a value and back. Called on the frame thread. */
@ConsumerType
public interface Codec<T> {
    /**
     * Reads a value from a little-endian buffer that is valid only during the call.
     *
     * @throws IOException if the bytes are no such value, which counts against the scene that wrote
     *     them and not against the bundle
     */
    T decode(ByteBuffer data) throws IOException;

    /** The bytes that {@link #decode} reads as this value. */
    byte[] encode(T value);
}
