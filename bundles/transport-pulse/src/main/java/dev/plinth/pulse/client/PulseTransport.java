package dev.plinth.pulse.client;

import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Settings;
import dev.plinth.pulse.enet.SharedLoop;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** {@code pulse:HOST:PORT}: players' movement, emotes and profile versions, over UDP. */
@Component
public final class PulseTransport implements Transport {
    private final SharedLoop loop = new SharedLoop("plinth-pulse");
    private final Settings settings;

    @Activate
    public PulseTransport(@Reference Settings settings) {
        this.settings = settings;
    }

    @Deactivate
    void stop() {
        loop.drain();
    }

    @Override
    public String name() {
        return PULSE;
    }

    @Override
    public Link open(Ticket ticket, RoomListener listener) {
        return PulseLink.open(loop, ticket, listener, settings.flag(Settings.OFFLINE, false));
    }
}
