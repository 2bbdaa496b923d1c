package dev.plinth.kernel.crdt;

import com.google.protobuf.ByteString;
import dev.plinth.api.inspect.CrdtMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Batches as lists, for those who look at them and do not merge them. */
public final class Batches {
    private Batches() {}

    /** The messages that a store would heed, up to the first malformed one. */
    public static List<CrdtMessage> messagesOf(ByteString batch) {
        var messages = new ArrayList<CrdtMessage>();
        var reader = new BatchReader(batch);
        try {
            while (reader.next()) {
                switch (reader.type()) {
                    case Wire.PUT, Wire.AUTHORITATIVE_PUT ->
                            messages.add(about(reader, CrdtMessage.Kind.PUT, dataOf(reader)));
                    case Wire.APPEND ->
                            messages.add(about(reader, CrdtMessage.Kind.APPEND, dataOf(reader)));
                    case Wire.DELETE_COMPONENT ->
                            messages.add(
                                    about(
                                            reader,
                                            CrdtMessage.Kind.DELETE_COMPONENT,
                                            ByteString.EMPTY));
                    case Wire.DELETE_ENTITY ->
                            messages.add(
                                    new CrdtMessage(
                                            CrdtMessage.Kind.DELETE_ENTITY,
                                            reader.entity(),
                                            0,
                                            0,
                                            ByteString.EMPTY));
                    default -> {}
                }
            }
        } catch (MalformedBatchException _) {
            // Merging the batch reports it.
        }
        return Collections.unmodifiableList(messages);
    }

    private static CrdtMessage about(BatchReader reader, CrdtMessage.Kind kind, ByteString data) {
        return new CrdtMessage(kind, reader.entity(), reader.component(), reader.timestamp(), data);
    }

    private static ByteString dataOf(BatchReader reader) {
        byte[] data = new byte[reader.dataLength()];
        reader.copyData(data);
        return ByteString.copyFrom(data);
    }
}
