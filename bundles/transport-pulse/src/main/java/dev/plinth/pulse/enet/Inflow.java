package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;
import dev.plinth.pulse.enet.Body.Fragment;
import dev.plinth.pulse.enet.Body.Reliable;
import dev.plinth.pulse.enet.Body.Unreliable;
import java.net.ProtocolException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Turns one channel's commands into packets, each once and in order. */
final class Inflow {
    private static final int MAX_EARLY_BYTES = 2 * Resender.WINDOW_BYTES;

    private final Consumer<ByteString> packets;

    /** Commands that overtook one which is still missing. */
    private final Map<Integer, Command> early = new HashMap<>();

    private int earlyBytes;
    private int delivered;
    private int unreliable;
    private ByteString assembled = ByteString.EMPTY;

    Inflow(Consumer<ByteString> packets) {
        this.packets = packets;
    }

    /** Returns false if there was no room for it, so that it must come again. */
    boolean take(Command command) throws ProtocolException {
        if (command.body() instanceof Unreliable(int sequence, ByteString bytes)) {
            if (command.sequence() == delivered && sequence > unreliable) {
                unreliable = sequence;
                packets.accept(bytes);
            }
            return true;
        }
        int ahead = (short) (command.sequence() - delivered);
        if (ahead <= 0 || early.containsKey(command.sequence())) {
            return true;
        }
        if (ahead > 1 && earlyBytes + command.size() > MAX_EARLY_BYTES) {
            return false;
        }
        early.put(command.sequence(), command);
        earlyBytes += command.size();
        for (Command next; (next = early.remove((delivered + 1) & 0xffff)) != null; ) {
            earlyBytes -= next.size();
            delivered = next.sequence();
            unreliable = 0;
            deliver(next.body());
        }
        return true;
    }

    private void deliver(Body body) throws ProtocolException {
        if (body instanceof Reliable(ByteString bytes)) {
            packets.accept(bytes);
        } else if (body instanceof Fragment part) {
            if (part.total() > Peer.MAX_PACKET_BYTES) {
                throw new ProtocolException(
                        "a packet was over " + Peer.MAX_PACKET_BYTES + " bytes");
            }
            if (part.offset() != assembled.size()
                    || part.offset() + part.bytes().size() > part.total()) {
                throw new ProtocolException("a packet's fragments did not fit together");
            }
            assembled = assembled.concat(part.bytes());
            if (assembled.size() == part.total()) {
                ByteString whole = assembled;
                assembled = ByteString.EMPTY;
                packets.accept(whole);
            }
        }
    }
}
