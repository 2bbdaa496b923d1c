package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;
import dev.plinth.pulse.enet.Body.Fragment;
import dev.plinth.pulse.enet.Body.Reliable;
import dev.plinth.pulse.enet.Body.Unreliable;
import java.util.List;
import java.util.stream.IntStream;

/** Turns one channel's packets into numbered commands. */
final class Outflow {
    private static final int LAST_SEQUENCE = 0xffff;

    private final int channel;
    private int reliable;
    private int unreliable;

    Outflow(int channel) {
        this.channel = channel;
    }

    /** A packet also goes reliably if it is too large for a datagram, or no sequence is left. */
    List<Command> commands(ByteString packet, boolean mustArrive, int mtu) {
        int room = mtu - Datagram.HEADER_BYTES - Command.FRAGMENT_OVERHEAD;
        if (packet.size() > room) {
            return fragments(packet, room);
        }
        if (mustArrive || unreliable == LAST_SEQUENCE) {
            return List.of(numbered(new Reliable(packet)));
        }
        return List.of(new Command(channel, reliable, false, new Unreliable(++unreliable, packet)));
    }

    Command numbered(Body body) {
        reliable = (reliable + 1) & LAST_SEQUENCE;
        unreliable = 0;
        return new Command(channel, reliable, true, body);
    }

    private List<Command> fragments(ByteString packet, int room) {
        int start = (reliable + 1) & LAST_SEQUENCE;
        int total = packet.size();
        int count = Math.ceilDiv(total, room);
        return IntStream.range(0, count)
                .mapToObj(
                        number -> {
                            int offset = number * room;
                            ByteString part =
                                    packet.substring(offset, Math.min(total, offset + room));
                            return numbered(
                                    new Fragment(start, count, number, total, offset, part));
                        })
                .toList();
    }
}
