package dev.plinth.pulse.enet;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The commands of one UDP packet.
 *
 * @param peerId the receiver's number for this connection
 * @param sentTime the low 16 bits of the sender's milliseconds, which an ack echoes
 */
record Datagram(int peerId, int session, OptionalInt sentTime, List<Command> commands) {
    /** Pulse grants a larger one, and then drops what is larger than this. */
    static final int MTU = 1280;

    static final int HEADER_BYTES = 4;
    static final int MAX_COMMANDS = 32;

    /** The peer id of a client that has not been answered yet. */
    static final int UNASSIGNED = 0xfff;

    /** Stock ENet has 0x8000 here, which is why the two cannot connect. */
    private static final int HAS_SENT_TIME = 0x4000;

    private static final int SESSION_SHIFT = 12;

    /** Keeps the commands before the first malformed one. Empty if there are none. */
    static Optional<Datagram> read(ByteBuf in) {
        if (in.readableBytes() < HEADER_BYTES) {
            return Optional.empty();
        }
        int header = in.readUnsignedShort();
        OptionalInt sentTime =
                (header & HAS_SENT_TIME) == 0
                        ? OptionalInt.empty()
                        : OptionalInt.of(in.readUnsignedShort());
        var commands = new ArrayList<Command>();
        while (in.isReadable()) {
            Optional<Command> next = Command.read(in);
            if (next.isEmpty()) {
                break;
            }
            commands.add(next.get());
        }
        return commands.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Datagram(
                                header & UNASSIGNED,
                                (header >> SESSION_SHIFT) & 3,
                                sentTime,
                                commands));
    }

    ByteBuf bytes() {
        ByteBuf out =
                Unpooled.buffer(HEADER_BYTES + commands.stream().mapToInt(Command::size).sum());
        out.writeShort(
                peerId | (session << SESSION_SHIFT) | (sentTime.isPresent() ? HAS_SENT_TIME : 0));
        sentTime.ifPresent(out::writeShort);
        commands.forEach(command -> command.write(out));
        return out;
    }
}
