package dev.plinth.it.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Services;
import dev.plinth.testkit.TestEngine;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Stands in for Pulse, with a loopback room for each realm key, and for a gatekeeper. */
public final class Doubles {
    private final Transport loopback;
    private final String sceneRoom;
    private final Set<String> asked = new LinkedHashSet<>();
    private Consumer<RoomListener> answer;

    public Doubles(TestEngine engine, String sceneRoom) {
        this.sceneRoom = sceneRoom;
        loopback =
                engine.service(Services.class).all(Transport.class).stream()
                        .filter(transport -> transport.name().equals("loopback"))
                        .findFirst()
                        .orElseThrow();
        engine.provide(Transport.class, new StandIn(Transport.PULSE));
        engine.provide(Transport.class, new StandIn(Transport.GATEKEEPER));
    }

    /** "pulse KEY" and "gatekeeper SCENE-ID", each once. */
    public Set<String> asked() {
        return asked;
    }

    /** Both do this from now on, and let nobody in. */
    void answerWith(Consumer<RoomListener> other) {
        answer = other;
    }

    void reset() {
        asked.clear();
        answer = null;
    }

    private final class StandIn implements Transport, Link {
        private final String name;

        StandIn(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Link open(Ticket ticket, RoomListener listener) {
            boolean pulse = name.equals(PULSE);
            asked.add(name + " " + (pulse ? ticket.realm() : ticket.sceneId().orElseThrow()));
            if (answer != null) {
                answer.accept(listener);
            } else if (pulse) {
                return loopback.open(ticket.to(ticket.realm()), listener);
            } else {
                listener.redirected(sceneRoom);
            }
            return this;
        }

        @Override
        public void send(Packet packet, boolean reliable, List<String> recipients) {
            throw new AssertionError("sent on a link that never connected");
        }

        @Override
        public void close() {}
    }
}
