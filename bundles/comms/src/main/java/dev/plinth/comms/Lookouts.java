package dev.plinth.comms;

import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Frame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A server's Pulse listeners: one for each realm, however many of its scenes are served. */
final class Lookouts {
    private final Services services;
    private final Clock clock;
    private final Map<RoomPlan, Lookout> byPlan = new HashMap<>();

    Lookouts(Services services, Clock clock) {
        this.services = services;
        this.clock = clock;
    }

    /** Has a roster hear what Pulse says of the players on these parcels. */
    void share(RoomPlan pulse, Participant.Self server, Roster roster, List<Parcel> parcels) {
        byPlan.computeIfAbsent(pulse, _ -> open(pulse, server)).add(roster, parcels);
    }

    private Lookout open(RoomPlan pulse, Participant.Self server) {
        // Pulse ends a wallet's earlier login, so a listener in a further realm needs a key of its
        // own.
        Identity identity =
                byPlan.isEmpty()
                        ? server.identity()
                        : services.find(Logins.class)
                                .map(logins -> logins.throwaway("server"))
                                .orElse(server.identity());
        return new Lookout(services, clock, pulse, identity, server.profile());
    }

    void leave(Roster roster) {
        byPlan.values().removeIf(lookout -> lookout.closesWithout(roster));
    }

    void update(Frame frame) {
        byPlan.values().forEach(lookout -> lookout.update(frame));
    }
}
