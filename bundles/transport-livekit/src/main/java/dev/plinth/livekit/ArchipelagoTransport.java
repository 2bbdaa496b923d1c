package dev.plinth.livekit;

import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import org.osgi.service.component.annotations.Component;

/** {@code archipelago:wss://HOST/ws}: finds the room of those nearby, again as the player moves. */
@Component
public final class ArchipelagoTransport implements Transport {
    @Override
    public String name() {
        return "archipelago";
    }

    @Override
    public Link open(Ticket ticket, RoomListener listener) {
        return ArchipelagoLink.open(ticket, listener);
    }
}
