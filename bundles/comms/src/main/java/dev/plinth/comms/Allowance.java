package dev.plinth.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;

/** A token bucket. Not thread-safe. */
final class Allowance {
    private static final double MIB = 1 << 20;

    /** What any packet costs beyond its size, so that small ones are limited too. */
    private static final int PACKET_COST = 2048;

    /** A scene's inbox for MessageBus holds a quarter of the bytes of the one for binary. */
    private static final int BUS_FACTOR = 4;

    private final double perSecond;
    private final double burst;
    private double left;
    private double asOf;

    Allowance(double perSecond, double burst) {
        this.perSecond = perSecond;
        this.burst = burst;
        left = burst;
    }

    /** A burst fills under three quarters of a scene's inbox, so it pushes out nobody else's. */
    static Allowance toReceive(String peer) {
        return packets(peer, MIB, 1.5 * MIB);
    }

    /** Less than others accept, so that they drop nothing of ours. */
    static Allowance toSend(String self) {
        return packets(self, 0.75 * MIB, MIB);
    }

    private static Allowance packets(String sender, double perSecond, double burst) {
        // A server answers every player.
        int share = sender.equals(Comms.SERVER) ? 16 : 1;
        return new Allowance(share * perSecond, share * burst);
    }

    boolean admits(Packet packet, double now) {
        ByteString data = packet.getScene().getData();
        boolean bus = !data.isEmpty() && data.byteAt(0) == Channel.MESSAGE_BUS.tag();
        return take(
                PACKET_COST + (double) packet.getSerializedSize() * (bus ? BUS_FACTOR : 1), now);
    }

    boolean take(double cost, double now) {
        left = Math.min(burst, left + (now - asOf) * perSecond);
        asOf = now;
        if (cost > left) {
            return false;
        }
        left -= cost;
        return true;
    }
}
