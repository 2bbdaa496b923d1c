package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * One Pulse listener, and the served scenes that share it. Pulse knows places and not rooms, so a
 * player is passed to the scenes whose room they are in, and to a scene that is alone on the parcel
 * that they stand on. Frame thread only.
 */
final class Lookout implements Participant.Listener {
    /** Frames between two looks at whose room each player is in. */
    private static final int REVIEW_FRAMES = 8;

    private final Participant participant;
    private final Map<Roster, List<Parcel>> lands = new LinkedHashMap<>();
    private final Map<String, Sighting> sightings = new HashMap<>();
    private Map<Parcel, List<Roster>> tenants = Map.of();
    private volatile List<Parcel> parcels = List.of();

    private static final class Sighting {
        final Room room;
        final Set<Roster> told = new HashSet<>();
        @Nullable Packet movement;

        Sighting(Room room) {
            this.room = room;
        }
    }

    Lookout(Services services, Clock clock, RoomPlan pulse, Identity identity, Profile profile) {
        participant =
                new Participant(
                        services,
                        new Participant.Self(identity, profile, true, () -> parcels),
                        clock,
                        this);
        participant.follow(List.of(pulse), _ -> new RoomLog());
    }

    void add(Roster roster, List<Parcel> land) {
        if (!land.equals(lands.put(roster, land))) {
            survey();
        }
    }

    /** Forgets a roster, and leaves Pulse if it was the last. */
    boolean closesWithout(Roster roster) {
        if (lands.remove(roster) != null) {
            sightings.forEach((address, sighting) -> dismiss(roster, address, sighting));
            survey();
        }
        if (lands.isEmpty()) {
            participant.close();
        }
        return lands.isEmpty();
    }

    private void survey() {
        var byParcel = new LinkedHashMap<Parcel, List<Roster>>();
        lands.forEach(
                (roster, land) ->
                        land.forEach(
                                parcel ->
                                        byParcel.computeIfAbsent(parcel, _ -> new ArrayList<>())
                                                .add(roster)));
        tenants = byParcel;
        parcels = List.copyOf(byParcel.keySet());
    }

    void update(Frame frame) {
        participant.update(new Pose(), false, frame.seconds(), Optional.empty());
        if (frame.number() % REVIEW_FRAMES == 0) {
            sightings.forEach(this::seat);
        }
    }

    @Override
    public void joined(Room room, String peer) {
        sightings
                .computeIfAbsent(peer, _ -> new Sighting(room))
                .told
                .forEach(roster -> roster.joined(room, peer));
    }

    @Override
    public void left(Room room, String peer, boolean cutOff) {
        Sighting sighting = sightings.remove(peer);
        if (sighting != null) {
            sighting.told.forEach(roster -> roster.left(room, peer, cutOff));
        }
    }

    @Override
    public void received(Room room, String peer, Packet packet) {
        Sighting sighting = sightings.get(peer);
        if (sighting == null) {
            return;
        }
        if (packet.hasMovement()) {
            sighting.movement = packet;
        }
        sighting.told.forEach(roster -> roster.received(room, peer, packet));
        if (sighting.told.isEmpty()) {
            seat(peer, sighting);
        }
    }

    private void seat(String address, Sighting sighting) {
        Packet packet = sighting.movement;
        if (packet == null) {
            return;
        }
        var position =
                new Vector3d(
                        packet.getMovement().getPositionX(),
                        0,
                        packet.getMovement().getPositionZ());
        List<Roster> here = tenants.getOrDefault(Parcel.under(position), List.of());
        for (Roster roster : lands.keySet()) {
            if (!roster.sharesRoomWith(address) && !(here.size() == 1 && here.contains(roster))) {
                dismiss(roster, address, sighting);
            } else if (sighting.told.add(roster)) {
                roster.joined(sighting.room, address);
                roster.received(sighting.room, address, packet);
            }
        }
    }

    private static void dismiss(Roster roster, String address, Sighting sighting) {
        if (sighting.told.remove(roster)) {
            roster.left(sighting.room, address, false);
        }
    }
}
