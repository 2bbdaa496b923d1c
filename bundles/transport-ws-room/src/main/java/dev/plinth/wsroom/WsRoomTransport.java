package dev.plinth.wsroom;

import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import org.osgi.service.component.annotations.Component;

/** {@code ws-room:ws://HOST/NAME}: a room behind one WebSocket (RFC 5). */
@Component
public final class WsRoomTransport implements Transport {
    static final String NAME = "ws-room";
    static final String SUBPROTOCOL = "rfc5";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Link open(Ticket ticket, RoomListener listener) {
        return WsLink.open(ticket, listener);
    }
}
