package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;
import dev.plinth.pulse.enet.Body.Ack;
import dev.plinth.pulse.enet.Body.Connect;
import dev.plinth.pulse.enet.Body.Disconnect;
import dev.plinth.pulse.enet.Body.Fragment;
import dev.plinth.pulse.enet.Body.Ping;
import dev.plinth.pulse.enet.Body.Reliable;
import dev.plinth.pulse.enet.Body.Terms;
import dev.plinth.pulse.enet.Body.Throttle;
import dev.plinth.pulse.enet.Body.Unreliable;
import dev.plinth.pulse.enet.Body.Unused;
import dev.plinth.pulse.enet.Body.Verify;
import io.netty.buffer.ByteBuf;
import java.util.Optional;

/**
 * One command of a datagram, and its bytes.
 *
 * @param sequence its own if it wants an ack, and otherwise the last such on its channel
 */
record Command(int channel, int sequence, boolean wantsAck, Body body) {
    static final int CONTROL_CHANNEL = 0xff;
    static final int FRAGMENT_OVERHEAD = 24;

    private static final int WANTS_ACK = 0x80;
    private static final int NUMBER = 0x0f;
    private static final int HEADER_BYTES = 4;
    private static final int TERMS_BYTES = 40;

    private static final int ACK = 1;
    private static final int CONNECT = 2;
    private static final int VERIFY_CONNECT = 3;
    private static final int DISCONNECT = 4;
    private static final int PING = 5;
    private static final int RELIABLE = 6;
    private static final int UNRELIABLE = 7;
    private static final int FRAGMENT = 8;
    private static final int UNSEQUENCED = 9;
    private static final int BANDWIDTH_LIMIT = 10;
    private static final int THROTTLE_CONFIGURE = 11;
    private static final int UNRELIABLE_FRAGMENT = 12;

    /** Empty for an unknown command, or one that is cut short. */
    static Optional<Command> read(ByteBuf in) {
        try {
            int first = in.readUnsignedByte();
            int channel = in.readUnsignedByte();
            int sequence = in.readUnsignedShort();
            return readBody(first & NUMBER, in)
                    .map(body -> new Command(channel, sequence, (first & WANTS_ACK) != 0, body));
        } catch (IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    private static Optional<Body> readBody(int number, ByteBuf in) {
        return Optional.ofNullable(
                switch (number) {
                    case ACK -> new Ack(in.readUnsignedShort(), in.readUnsignedShort());
                    case CONNECT -> new Connect(readTerms(in.readSlice(TERMS_BYTES + 4)));
                    case VERIFY_CONNECT -> new Verify(readTerms(in));
                    case DISCONNECT -> new Disconnect(in.readInt());
                    case PING -> new Ping();
                    case RELIABLE -> new Reliable(readBytes(in, in.readUnsignedShort()));
                    case UNRELIABLE -> readUnreliable(in);
                    case FRAGMENT -> readFragment(in);
                    case UNSEQUENCED -> skip(in, in.skipBytes(2).readUnsignedShort());
                    case UNRELIABLE_FRAGMENT -> skip(in, in.skipBytes(2).readUnsignedShort() + 16);
                    case BANDWIDTH_LIMIT -> skip(in, 8);
                    case THROTTLE_CONFIGURE -> skip(in, 12);
                    default -> null;
                });
    }

    private static Body skip(ByteBuf in, int length) {
        in.skipBytes(length);
        return new Unused();
    }

    private static Terms readTerms(ByteBuf in) {
        return new Terms(
                in.readUnsignedShort(),
                in.readUnsignedByte(),
                in.readUnsignedByte(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                // The two bandwidths come first.
                new Throttle(in.skipBytes(8).readInt(), in.readInt(), in.readInt()),
                in.readInt());
    }

    private static Body readUnreliable(ByteBuf in) {
        return new Unreliable(in.readUnsignedShort(), readBytes(in, in.readUnsignedShort()));
    }

    private static Body readFragment(ByteBuf in) {
        int start = in.readUnsignedShort();
        int length = in.readUnsignedShort();
        return new Fragment(
                start,
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                readBytes(in, length));
    }

    private static ByteString readBytes(ByteBuf in, int length) {
        return ByteString.copyFrom(in.readSlice(length).nioBuffer());
    }

    int size() {
        return HEADER_BYTES
                + switch (body) {
                    case Ack _, Disconnect _ -> 4;
                    case Connect _ -> TERMS_BYTES + 4;
                    case Verify _ -> TERMS_BYTES;
                    case Ping _, Unused _ -> 0;
                    case Reliable reliable -> 2 + reliable.bytes().size();
                    case Unreliable unreliable -> 4 + unreliable.bytes().size();
                    case Fragment part -> FRAGMENT_OVERHEAD - HEADER_BYTES + part.bytes().size();
                };
    }

    void write(ByteBuf out) {
        switch (body) {
            case Ack ack -> head(out, ACK).writeShort(ack.sequence()).writeShort(ack.sentTime());
            case Connect(Terms terms) -> writeTerms(head(out, CONNECT), terms).writeInt(0);
            case Verify(Terms terms) -> writeTerms(head(out, VERIFY_CONNECT), terms);
            case Disconnect(int reason) -> head(out, DISCONNECT).writeInt(reason);
            case Ping _ -> head(out, PING);
            case Reliable(ByteString bytes) ->
                    head(out, RELIABLE)
                            .writeShort(bytes.size())
                            .writeBytes(bytes.asReadOnlyByteBuffer());
            case Unreliable(int own, ByteString bytes) ->
                    head(out, UNRELIABLE)
                            .writeShort(own)
                            .writeShort(bytes.size())
                            .writeBytes(bytes.asReadOnlyByteBuffer());
            case Fragment part ->
                    head(out, FRAGMENT)
                            .writeShort(part.start())
                            .writeShort(part.bytes().size())
                            .writeInt(part.count())
                            .writeInt(part.number())
                            .writeInt(part.total())
                            .writeInt(part.offset())
                            .writeBytes(part.bytes().asReadOnlyByteBuffer());
            case Unused _ -> throw new IllegalStateException("an unused command has no bytes");
        }
    }

    private ByteBuf head(ByteBuf out, int number) {
        return out.writeByte(wantsAck ? number | WANTS_ACK : number)
                .writeByte(channel)
                .writeShort(sequence);
    }

    private static ByteBuf writeTerms(ByteBuf out, Terms terms) {
        return out.writeShort(terms.peerId())
                .writeByte(terms.incomingSession())
                .writeByte(terms.outgoingSession())
                .writeInt(terms.mtu())
                .writeInt(terms.window())
                .writeInt(terms.channels())
                // Neither bandwidth is limited.
                .writeZero(8)
                .writeInt(terms.throttle().interval())
                .writeInt(terms.throttle().acceleration())
                .writeInt(terms.throttle().deceleration())
                .writeInt(terms.connectId());
    }
}
