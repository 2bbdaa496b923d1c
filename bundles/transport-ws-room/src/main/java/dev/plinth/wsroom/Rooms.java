package dev.plinth.wsroom;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import decentraland.kernel.comms.rfc5.WsComms.WsPeerUpdate;
import dev.plinth.api.comms.Comms;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's rooms, and who has logged in to each. Its network thread only. */
final class Rooms {
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);
    private static final int MAX_CONNECTIONS = 1024;

    private final Map<String, Map<String, Seat>> rooms = new HashMap<>();
    private int connections;
    private int lastAlias;

    /** A member who has logged in. The name is an address or {@link Comms#SERVER}. */
    record Seat(String room, String name, int alias, Member member) {}

    /**
     * Counts a connection until {@link #disconnected}, and returns whether there is room for it.
     */
    boolean connected() {
        return ++connections <= MAX_CONNECTIONS;
    }

    void disconnected() {
        connections--;
    }

    boolean holds(String room, String name) {
        return seats(room).containsKey(name);
    }

    Seat enter(String room, String name, Member member) {
        Seat earlier = seats(room).get(name);
        if (earlier != null) {
            earlier.member().kick("the same wallet has logged in elsewhere");
            leave(earlier);
        }
        var seat = new Seat(room, name, ++lastAlias, member);
        var welcome = WsPacket.newBuilder();
        welcome.getWelcomeMessageBuilder().setAlias(seat.alias());
        seats(room)
                .values()
                .forEach(
                        other ->
                                welcome.getWelcomeMessageBuilder()
                                        .putPeerIdentities(other.alias(), other.name()));
        member.send(welcome.build().toByteArray(), true);
        rooms.computeIfAbsent(room, _ -> new LinkedHashMap<>()).put(name, seat);
        var arrival = WsPacket.newBuilder();
        arrival.getPeerJoinMessageBuilder().setAlias(seat.alias()).setAddress(name);
        tell(seats(room).values(), seat, arrival, true);
        LOG.info("{} joined {}, which has {}", name, room, seats(room).size());
        return seat;
    }

    /** Does nothing for a seat that has been left or taken. */
    void leave(Seat seat) {
        if (!isCurrent(seat)) {
            return;
        }
        Map<String, Seat> room = seats(seat.room());
        room.remove(seat.name());
        if (room.isEmpty()) {
            rooms.remove(seat.room());
        }
        var departure = WsPacket.newBuilder();
        departure.getPeerLeaveMessageBuilder().setAlias(seat.alias());
        tell(room.values(), seat, departure, true);
        LOG.info("{} left {}, which has {}", seat.name(), seat.room(), room.size());
    }

    /** Passes a message on under the sender's own alias, whichever it claims. */
    void relay(Seat sender, WsPeerUpdate update) {
        Recipients recipients;
        try {
            recipients = Recipients.in(UnknownFieldSet.parseFrom(update.getBody()));
        } catch (InvalidProtocolBufferException _) {
            return;
        }
        if (isCurrent(sender)) {
            Map<String, Seat> room = seats(sender.room());
            var message = WsPacket.newBuilder();
            message.getPeerUpdateMessageBuilder()
                    .setFromAlias(sender.alias())
                    .setBody(update.getBody())
                    .setUnreliable(update.getUnreliable());
            tell(
                    recipients.everyone() ? room.values() : named(room, recipients),
                    sender,
                    message,
                    !update.getUnreliable());
        }
    }

    private static List<Seat> named(Map<String, Seat> room, Recipients recipients) {
        return recipients.names().stream()
                .map(name -> room.get(name.toStringUtf8()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static void tell(
            Collection<Seat> audience, Seat sender, WsPacket.Builder message, boolean reliable) {
        byte[] bytes = message.build().toByteArray();
        for (Seat seat : audience) {
            if (seat.alias() != sender.alias()) {
                seat.member().send(bytes, reliable);
            }
        }
    }

    private boolean isCurrent(Seat seat) {
        return seat.equals(seats(seat.room()).get(seat.name()));
    }

    private Map<String, Seat> seats(String room) {
        return rooms.getOrDefault(room, Map.of());
    }
}
