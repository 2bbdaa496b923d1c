package dev.plinth.wsroom;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import java.util.List;

/**
 * RFC 5 addresses nobody, so recipients travel in a field that RFC 4's packet does not define. Our
 * server delivers by it. Another passes it on to everyone, and our clients filter by it.
 */
record Recipients(List<ByteString> names) {
    private static final int FIELD = 7777;

    static Packet address(Packet packet, List<String> names) {
        if (names.isEmpty()) {
            return packet;
        }
        var field = UnknownFieldSet.Field.newBuilder();
        names.forEach(name -> field.addLengthDelimited(ByteString.copyFromUtf8(name)));
        return packet.toBuilder()
                .setUnknownFields(
                        UnknownFieldSet.newBuilder().addField(FIELD, field.build()).build())
                .build();
    }

    static Recipients in(UnknownFieldSet fields) {
        return new Recipients(fields.getField(FIELD).getLengthDelimitedList());
    }

    boolean everyone() {
        return names.isEmpty();
    }

    boolean include(String name) {
        return everyone() || names.contains(ByteString.copyFromUtf8(name));
    }
}
