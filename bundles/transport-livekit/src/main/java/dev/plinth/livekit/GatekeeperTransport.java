package dev.plinth.livekit;

import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import org.osgi.service.component.annotations.Component;

/** {@code gatekeeper:URL}: finds a scene's room. */
@Component
public final class GatekeeperTransport implements Transport {
    @Override
    public String name() {
        return GATEKEEPER;
    }

    @Override
    public Link open(Ticket ticket, RoomListener listener) {
        return SignedPost.open(ticket, listener);
    }
}
