package dev.plinth.livekit;

import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import org.osgi.service.component.annotations.Component;

/** {@code signed-login:URL}: finds a world's room. */
@Component
public final class SignedLoginTransport implements Transport {
    @Override
    public String name() {
        return "signed-login";
    }

    @Override
    public Link open(Ticket ticket, RoomListener listener) {
        return SignedPost.open(ticket, listener);
    }
}
