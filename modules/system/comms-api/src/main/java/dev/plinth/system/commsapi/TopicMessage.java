package dev.plinth.system.commsapi;

import com.google.protobuf.ByteString;
import dev.plinth.api.comms.Channel;
import java.util.Optional;

/** A payload of {@link Channel#TOPIC}. */
record TopicMessage(String topic, ByteString data) {
    /** Reads a peer's payload, unless it is shorter than it says. */
    static Optional<TopicMessage> decode(ByteString payload) {
        if (payload.size() < Short.BYTES) {
            return Optional.empty();
        }
        int end =
                Short.BYTES
                        + (Byte.toUnsignedInt(payload.byteAt(0))
                                | Byte.toUnsignedInt(payload.byteAt(1)) << 8);
        return end > payload.size()
                ? Optional.empty()
                : Optional.of(
                        new TopicMessage(
                                payload.substring(Short.BYTES, end).toStringUtf8(),
                                payload.substring(end)));
    }

    ByteString encode() {
        ByteString name = ByteString.copyFromUtf8(topic);
        return ByteString.copyFrom(new byte[] {(byte) name.size(), (byte) (name.size() >> 8)})
                .concat(name)
                .concat(data);
    }
}
