package dev.plinth.loopback;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/**
 * {@code loopback:NAME}: everyone who opens the same name on this service shares a room. Packets
 * arrive before {@code send} returns, and logins are not checked.
 */
@Component
public final class LoopbackTransport implements Transport {
    private final Map<String, Map<String, Seat>> rooms = new HashMap<>();

    @Override
    public String name() {
        return "loopback";
    }

    @Override
    public synchronized Link open(Ticket ticket, RoomListener listener) {
        Map<String, Seat> room =
                rooms.computeIfAbsent(ticket.address(), _ -> new LinkedHashMap<>());
        var seat = new Seat(ticket.address(), ticket.self(), listener);
        Seat earlier = room.put(ticket.self(), seat);
        if (earlier != null) {
            earlier.listener.refused("the same player has joined from elsewhere");
        }
        listener.connected();
        for (Seat other : seat.others()) {
            listener.joined(other.self);
            other.listener.joined(seat.self);
        }
        return seat;
    }

    private final class Seat implements Link {
        private final String roomName;
        private final String self;
        private final RoomListener listener;

        Seat(String roomName, String self, RoomListener listener) {
            this.roomName = roomName;
            this.self = self;
            this.listener = listener;
        }

        @Override
        public void send(Packet packet, boolean reliable, List<String> recipients) {
            synchronized (LoopbackTransport.this) {
                for (Seat other : others()) {
                    if (recipients.isEmpty() || recipients.contains(other.self)) {
                        other.listener.received(self, packet);
                    }
                }
            }
        }

        @Override
        public void close() {
            synchronized (LoopbackTransport.this) {
                others().forEach(other -> other.listener.left(self));
                rooms.computeIfPresent(
                        roomName,
                        (_, room) -> {
                            room.remove(self, this);
                            return room.isEmpty() ? null : room;
                        });
            }
        }

        /** Nobody, once this seat has been left or taken. */
        List<Seat> others() {
            Map<String, Seat> room = rooms.getOrDefault(roomName, Map.of());
            return equals(room.get(self))
                    ? room.values().stream().filter(other -> !equals(other)).toList()
                    : List.of();
        }
    }
}
