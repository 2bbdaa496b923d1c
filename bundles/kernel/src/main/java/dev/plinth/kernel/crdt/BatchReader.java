package dev.plinth.kernel.crdt;

import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A cursor over a batch of messages. It allocates nothing for each one. */
public final class BatchReader {
    private final ByteBuffer bytes;
    private int start;
    private int end;

    public BatchReader(ByteString batch) {
        bytes = batch.asReadOnlyByteBuffer().slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Moves to the next message, or returns false at the end of the batch. */
    public boolean next() throws MalformedBatchException {
        start = end;
        int left = bytes.limit() - start;
        if (left == 0) {
            return false;
        }
        if (left < Wire.HEADER_SIZE) {
            throw malformed("is truncated: only " + left + " bytes of its 8-byte header are there");
        }
        long length = Integer.toUnsignedLong(field(0));
        if (length == Wire.DELETE_ENTITY_SIZE && type() == Wire.DELETE_ENTITY_NETWORK) {
            // Older SDKs declare 12 bytes for this message and write 16.
            length = Wire.DELETE_ENTITY_NETWORK_SIZE;
        }
        if (length > left) {
            throw malformed(
                    "is truncated: it declares " + length + " bytes, and " + left + " are left");
        }
        long needed = neededLength(length);
        if (length < needed) {
            throw malformed("declares " + length + " bytes, and needs " + needed);
        }
        end = start + (int) length;
        return true;
    }

    private long neededLength(long declared) {
        return switch (type()) {
            case Wire.PUT, Wire.APPEND, Wire.AUTHORITATIVE_PUT ->
                    Wire.VALUE_HEADER_SIZE
                            + (declared < Wire.VALUE_HEADER_SIZE
                                    ? 0
                                    : Integer.toUnsignedLong(dataLength()));
            case Wire.DELETE_COMPONENT -> Wire.DELETE_COMPONENT_SIZE;
            case Wire.DELETE_ENTITY -> Wire.DELETE_ENTITY_SIZE;
            default -> Wire.HEADER_SIZE;
        };
    }

    private MalformedBatchException malformed(String problem) {
        end = bytes.limit();
        return new MalformedBatchException("the CRDT message at byte " + start + " " + problem);
    }

    int type() {
        return field(1);
    }

    int entity() {
        return field(2);
    }

    int component() {
        return field(3);
    }

    int timestamp() {
        return field(4);
    }

    int dataLength() {
        return field(5);
    }

    void copyData(byte[] target) {
        bytes.get(start + Wire.VALUE_HEADER_SIZE, target, 0, dataLength());
    }

    /** Orders this message's data against other data as the SDK does: by length, then by bytes. */
    int compareData(byte[] other, int otherLength) {
        int order = Integer.compare(dataLength(), otherLength);
        for (int i = 0; order == 0 && i < otherLength; i++) {
            order = Byte.compareUnsigned(bytes.get(start + Wire.VALUE_HEADER_SIZE + i), other[i]);
        }
        return order;
    }

    private int field(int index) {
        return bytes.getInt(start + index * Integer.BYTES);
    }
}
