package dev.plinth.kernel.crdt;

import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Builds batches of messages, one after another, in a buffer that it keeps. */
public final class BatchWriter {
    private ByteBuffer bytes = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    public BatchWriter put(int entity, int component, int timestamp, byte[] data, int length) {
        return value(Wire.PUT, entity, component, timestamp, data, length);
    }

    public BatchWriter append(int entity, int component, int timestamp, byte[] data) {
        return value(Wire.APPEND, entity, component, timestamp, data, data.length);
    }

    public BatchWriter deleteComponent(int entity, int component, int timestamp) {
        begin(Wire.DELETE_COMPONENT_SIZE, Wire.DELETE_COMPONENT, entity)
                .putInt(component)
                .putInt(timestamp);
        return this;
    }

    public BatchWriter deleteEntity(int entity) {
        begin(Wire.DELETE_ENTITY_SIZE, Wire.DELETE_ENTITY, entity);
        return this;
    }

    /** Returns the batch, and starts the next. */
    public ByteString take() {
        ByteString batch = ByteString.copyFrom(bytes.flip());
        bytes.clear();
        return batch;
    }

    BatchWriter value(int type, int entity, int component, int timestamp, byte[] data, int length) {
        begin(Wire.VALUE_HEADER_SIZE + length, type, entity)
                .putInt(component)
                .putInt(timestamp)
                .putInt(length)
                .put(data, 0, length);
        return this;
    }

    private ByteBuffer begin(int length, int type, int entity) {
        if (bytes.remaining() < length) {
            int capacity = Math.max(bytes.position() + length, bytes.capacity() / 2 * 3);
            bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
        }
        return bytes.putInt(length).putInt(type).putInt(entity);
    }
}
