package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc4.Comms.Position;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.space.Space;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The other players: keeps the space's crowd as the rooms describe it. Frame thread only. */
final class Roster {
    /** Covers a peer's own reconnection, as when it swaps a transport. */
    private static final double LEFT_SECONDS = 2;

    private static final double CUT_OFF_SECONDS = 10;

    private final Crowd crowd;
    private final boolean smooth;
    private final Clock clock;
    private final Map<String, Peer> peers = new ConcurrentHashMap<>();
    private double now;

    Roster(Space space, Clock clock) {
        crowd = Crowd.of(space);
        smooth = !space.authoritative();
        this.clock = clock;
        for (Avatar avatar : crowd.avatars()) {
            var peer = new Peer(avatar, clock.real());
            peer.keepPose();
            peer.leaves = clock.real() + CUT_OFF_SECONDS;
            peers.put(peer.address, peer);
        }
    }

    /** Any thread. */
    Collection<Peer> peers() {
        return peers.values();
    }

    /** Any thread. */
    Optional<Peer> find(String address) {
        return Optional.ofNullable(peers.get(address));
    }

    /** Whether a room other than Pulse holds the player. */
    boolean sharesRoomWith(String address) {
        Peer peer = peers.get(address);
        return peer != null && peer.rooms.stream().anyMatch(room -> !room.isPulse());
    }

    /** Sets the engine's time, on which avatars move. */
    void begin(double engineSeconds) {
        now = engineSeconds;
    }

    void joined(Room room, String address) {
        boolean fits = peers.size() < 2 * Connection.MAX_PEERS || peers.containsKey(address);
        if (fits && !address.equals(Comms.SERVER)) {
            peers.computeIfAbsent(
                            address,
                            _ -> new Peer(new Avatar(Profile.unknown(address)), clock.real()))
                    .joined(room);
        }
    }

    void left(Room room, String address, boolean cutOff) {
        Peer peer = peers.get(address);
        if (peer != null) {
            peer.rooms.remove(room);
            peer.leaves = clock.real() + (cutOff ? CUT_OFF_SECONDS : LEFT_SECONDS);
        }
    }

    void received(Room room, String address, Packet packet) {
        Peer peer = peers.get(address);
        if (peer == null) {
            return;
        }
        switch (packet.getMessageCase()) {
            case MOVEMENT -> peer.move(room, packet.getMovement(), now);
            case POSITION -> peer.move(room, movementOf(packet.getPosition()), now);
            case PLAYER_EMOTE -> peer.emote(room, packet.getPlayerEmote(), now);
            case PROFILE_VERSION ->
                    peer.search.announced(
                            packet.getProfileVersion().getProfileVersion(), clock.real());
            case PROFILE_RESPONSE ->
                    peer.search.answered(
                            packet.getProfileResponse().getSerializedProfile(), clock.real());
            default -> {
                // The rest says nothing of the avatar.
            }
        }
    }

    /** What older clients send has no clock, so it is stamped on arrival. */
    private Movement movementOf(Position position) {
        double yaw = 2 * Math.atan2(position.getRotationY(), position.getRotationW());
        return Movement.newBuilder()
                .setTimestamp((float) now)
                .setPositionX(position.getPositionX())
                .setPositionY(position.getPositionY())
                .setPositionZ(position.getPositionZ())
                .setRotationY((float) Math.toDegrees(yaw))
                .build();
    }

    void update(Function<String, CompletableFuture<String>> profileFetcher) {
        for (Peer peer : peers.values()) {
            if (peer.rooms.isEmpty() && clock.real() > peer.leaves) {
                remove(peer);
                continue;
            }
            peer.search.update(clock.real(), profileFetcher);
            peer.update(now, smooth);
            if (peer.parcel != null) {
                peer.locate();
            } else if (peer.placed() && peer.search.settled(clock.real())) {
                peer.locate();
                crowd.add(peer.avatar);
            }
        }
    }

    /** For a change of realm, where nobody lingers. */
    void clear() {
        peers.values().forEach(this::remove);
    }

    private void remove(Peer peer) {
        peers.remove(peer.address);
        crowd.remove(peer.avatar);
    }
}
