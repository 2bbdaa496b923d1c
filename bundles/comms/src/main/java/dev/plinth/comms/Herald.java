package dev.plinth.comms;

import static java.util.Objects.requireNonNull;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc4.Comms.PlayerEmote;
import decentraland.sdk.components.AvatarEmoteCommand.PBAvatarEmoteCommand;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.space.Pose;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells rooms of the local player: movement, emotes and the profile.
 *
 * <p>While Pulse works, it carries these, and other rooms get them only for the server and for
 * those who announced a profile there, which a player on Pulse does not do unasked.
 */
final class Herald {
    private static final double MOVING_SECONDS = 0.1;

    /** Movement is lossy, so the last one is repeated. */
    private static final double STILL_SECONDS = 1;

    /** Pulse drops a client whose emotes and teleports together pass 20 a second. */
    private static final double EMOTE_SECONDS = 0.25;

    private static final double GREETING_SECONDS = 0.25;

    private final Profile profile;
    private final Clock clock;
    private final Gait gait = new Gait();
    private final Map<Room, Audience> audiences = new LinkedHashMap<>();
    private volatile @Nullable Movement movement;
    private double movementAt = Double.NEGATIVE_INFINITY;
    private double lookedAt = Double.NEGATIVE_INFINITY;
    private Optional<PBAvatarEmoteCommand> emote = Optional.empty();
    private Packet emotePacket = Packet.getDefaultInstance();
    private double emoteAt = Double.NEGATIVE_INFINITY;
    private @Nullable Packet profileResponse;
    private boolean onPulse;

    private static final class Audience {
        final Set<String> announced = new LinkedHashSet<>();
        boolean needsGreeting;
        boolean needsProfile;
        double answeredAt = Double.NEGATIVE_INFINITY;
    }

    Herald(Profile profile, Clock clock) {
        this.profile = profile;
        this.clock = clock;
    }

    /** Any thread. */
    Optional<Movement> movement() {
        return Optional.ofNullable(movement);
    }

    void connected(Room room) {
        audiences.put(room, new Audience());
        greet(room);
    }

    void joined(Room room, String peer) {
        left(room, peer);
        // Pulse itself tells a newcomer of everyone.
        if (!room.isPulse() && (!onPulse || peer.equals(Comms.SERVER))) {
            greet(room);
        }
    }

    void left(Room room, String peer) {
        audience(room).announced.remove(peer);
    }

    void forget(Room room) {
        audiences.remove(room);
    }

    void received(Room room, String peer, Packet packet) {
        if (packet.hasProfileVersion() && !room.isPulse() && audience(room).announced.add(peer)) {
            greet(room);
        } else if (packet.getProfileRequest().getAddress().equalsIgnoreCase(profile.address())) {
            audience(room).needsProfile = true;
        }
    }

    /** Call it before rooms open, since Pulse's handshake holds the first movement. */
    void follow(Pose pose, boolean airborne, double engineSeconds) {
        gait.follow(pose, airborne, engineSeconds);
        if (movement == null && gait.placed()) {
            movement = gait.describe(false);
        }
    }

    void tell(boolean pulseWorks, Optional<PBAvatarEmoteCommand> playing) {
        if (onPulse && !pulseWorks) {
            audiences.keySet().forEach(this::greet);
        }
        onPulse = pulseWorks;
        audiences.forEach(this::answer);
        if (clock.real() - lookedAt >= MOVING_SECONDS && gait.placed()) {
            lookedAt = clock.real();
            tellMovement(gait.describe(playing.isPresent()));
        }
        if (!playing.equals(emote) && clock.real() - emoteAt >= EMOTE_SECONDS) {
            emote = playing;
            emoteAt = clock.real();
            emotePacket = Packets.builder().setPlayerEmote(describe(playing)).build();
            audiences.keySet().forEach(room -> send(room, emotePacket, true));
        }
    }

    /** Answers everyone who came or asked in a while at once, so that asking multiplies nothing. */
    private void answer(Room room, Audience audience) {
        if (!room.canSend() || clock.real() - audience.answeredAt < GREETING_SECONDS) {
            return;
        }
        if (audience.needsGreeting) {
            Packet.Builder announcement = Packets.builder();
            announcement.getProfileVersionBuilder().setProfileVersion(profile.user().getVersion());
            send(room, announcement.build(), true);
            emote.ifPresent(_ -> send(room, emotePacket, true));
            movementAt = Double.NEGATIVE_INFINITY;
            audience.answeredAt = clock.real();
        }
        if (audience.needsProfile && !room.isPulse()) {
            room.send(profileResponse(), true, List.of());
            audience.answeredAt = clock.real();
        }
        audience.needsGreeting = false;
        audience.needsProfile = false;
    }

    private void tellMovement(Movement now) {
        Movement before = requireNonNull(movement);
        boolean changed =
                !now.toBuilder().setTimestamp(before.getTimestamp()).build().equals(before);
        if (changed || now.getIsInstant() || clock.real() - movementAt >= STILL_SECONDS) {
            movement = now;
            movementAt = clock.real();
            Packet packet = Packets.builder().setMovement(now).build();
            audiences.keySet().forEach(room -> send(room, packet, now.getIsInstant()));
        }
    }

    private PlayerEmote describe(Optional<PBAvatarEmoteCommand> playing) {
        var message = PlayerEmote.newBuilder().setTimestamp((float) gait.seconds());
        if (playing.isEmpty()) {
            return message.setIsStopping(true).build();
        }
        return message.setIncrementalId(playing.get().getTimestamp())
                .setUrn(playing.get().getEmoteUrn())
                .setMask(playing.get().hasMask() ? Packets.UPPER_BODY : 0)
                .build();
    }

    private void send(Room room, Packet packet, boolean reliable) {
        if (room.isPulse() || !onPulse) {
            room.send(packet, reliable, List.of());
            return;
        }
        var recipients = new LinkedHashSet<>(audience(room).announced);
        if (room.has(Comms.SERVER)) {
            recipients.add(Comms.SERVER);
        }
        // No recipients would mean everyone.
        if (!recipients.isEmpty()) {
            room.send(packet, reliable, List.copyOf(recipients));
        }
    }

    private Packet profileResponse() {
        if (profileResponse == null) {
            Packet.Builder packet = Packets.builder();
            packet.getProfileResponseBuilder().setSerializedProfile(ProfileJson.write(profile));
            profileResponse = packet.build();
        }
        return profileResponse;
    }

    private void greet(Room room) {
        audience(room).needsGreeting = true;
    }

    private Audience audience(Room room) {
        return audiences.computeIfAbsent(room, _ -> new Audience());
    }
}
