package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.sdk.components.AvatarEmoteCommand.PBAvatarEmoteCommand;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.net.Network;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Pose;
import dev.plinth.comms.RoomPlan.Use;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One identity in its rooms: the local player, a server or a bot. One thread drives it. */
final class Participant implements Room.Host {
    /** How long Pulse's first attempt counts as working, so that it is not announced against. */
    private static final double PULSE_GRACE_SECONDS = 2;

    private final Services services;
    private final Self self;
    private final Clock clock;
    private final Listener listener;
    private final Herald herald;
    private final Map<RoomPlan, Room> rooms = new LinkedHashMap<>();
    private List<Transport> transports = List.of();
    private double pulseGraceEnds;

    /**
     * Who takes part.
     *
     * @param parcels those that a server listens to; any thread
     */
    record Self(
            Identity identity, Profile profile, boolean server, Supplier<List<Parcel>> parcels) {
        String name() {
            return server ? Comms.SERVER : profile.address();
        }
    }

    /** Hears of the others. A bot hears nothing. */
    interface Listener {
        default void joined(Room room, String peer) {}

        default void left(Room room, String peer, boolean cutOff) {}

        default void received(Room room, String peer, Packet packet) {}
    }

    Participant(Services services, Self self, Clock clock, Listener listener) {
        this.services = services;
        this.self = self;
        this.clock = clock;
        this.listener = listener;
        herald = new Herald(self.profile(), clock);
    }

    Self self() {
        return self;
    }

    Collection<Room> rooms() {
        return rooms.values();
    }

    /** Leaves the rooms that are not planned, and starts to join the others. */
    void follow(List<RoomPlan> plans, Function<RoomPlan, RoomLog> logs) {
        for (Room room : List.copyOf(rooms.values())) {
            if (!plans.contains(room.plan())) {
                room.close();
                rooms.remove(room.plan());
                herald.forget(room);
            }
        }
        for (RoomPlan plan : plans) {
            if (!rooms.containsKey(plan)) {
                rooms.put(plan, new Room(plan, this, clock, logs.apply(plan)));
                if (plan.use() == Use.PULSE) {
                    pulseGraceEnds = clock.real() + PULSE_GRACE_SECONDS;
                }
            }
        }
    }

    void update(
            Pose pose,
            boolean airborne,
            double engineSeconds,
            Optional<PBAvatarEmoteCommand> emote) {
        List<Transport> installed = services.all(Transport.class);
        if (!installed.equals(transports)) {
            transports = installed;
            rooms().forEach(Room::transportsChanged);
        }
        if (!self.server()) {
            herald.follow(pose, airborne, engineSeconds);
        }
        rooms().forEach(Room::update);
        if (!self.server()) {
            herald.tell(rooms().stream().anyMatch(this::isWorkingPulse), emote);
        }
    }

    private boolean isWorkingPulse(Room room) {
        return room.isPulse()
                && (room.joined() || (!room.hasFailed() && clock.real() < pulseGraceEnds));
    }

    void close() {
        follow(List.of(), _ -> new RoomLog());
    }

    @Override
    public List<Transport> transports() {
        return transports;
    }

    @Override
    public Runnable hold(Transport transport) {
        return services.hold(Transport.class, transport);
    }

    @Override
    public Optional<Ticket> ticket(RoomPlan plan) {
        return services.find(Network.class)
                .map(
                        _ ->
                                new Ticket(
                                        plan.adapter().address(),
                                        self.name(),
                                        self.identity(),
                                        new InstalledNetwork(services, plan.author()),
                                        plan.realm(),
                                        plan.sceneId(),
                                        plan.use() == Use.SHARED || plan.use() == Use.ISLAND,
                                        self.parcels(),
                                        herald::movement));
    }

    @Override
    public void connected(Room room) {
        herald.connected(room);
    }

    @Override
    public void joined(Room room, String peer) {
        herald.joined(room, peer);
        listener.joined(room, peer);
    }

    @Override
    public void left(Room room, String peer, boolean cutOff) {
        herald.left(room, peer);
        listener.left(room, peer, cutOff);
    }

    @Override
    public void received(Room room, String peer, Packet packet) {
        herald.received(room, peer, packet);
        listener.received(room, peer, packet);
    }
}
