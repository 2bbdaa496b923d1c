package dev.plinth.pulse.client;

import decentraland.kernel.comms.rfc4.Comms.AnnounceProfileVersion;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc4.Comms.PlayerEmote;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseClient.ResyncRequest;
import decentraland.pulse.PulseServer.EmoteStarted;
import decentraland.pulse.PulseServer.EmoteStopped;
import decentraland.pulse.PulseServer.PlayerJoined;
import decentraland.pulse.PulseServer.PlayerStateDeltaTier0;
import decentraland.pulse.PulseServer.PlayerStateFull;
import decentraland.pulse.PulseServer.ServerMessage;
import decentraland.pulse.PulseServer.TeleportPerformed;
import decentraland.pulse.PulseShared.PlayerState;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.text.Letters;
import dev.plinth.pulse.wire.Deltas;
import dev.plinth.pulse.wire.States;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows the players of whom a server tells, and passes that on as RFC 4 packets. */
final class Subjects {
    private static final int MAX_SUBJECTS = 4096;
    private static final int RFC4_VERSION = 100;

    /** Of silence, after which the last delta may have been lost. */
    private static final int SETTLE_TICKS = 4;

    private final String realm;
    private final RoomListener listener;
    private final Consumer<ClientMessage.Builder> out;
    private final Map<Integer, Subject> subjects = new HashMap<>();

    /** A wallet that logs in anew has two subjects for some seconds. This is the later. */
    private final Map<String, Subject> current = new HashMap<>();

    private @Nullable Integer firstServerTick;
    private boolean losesDeltas;

    private static final class Subject {
        final int id;
        final String wallet;
        PlayerState state = PlayerState.getDefaultInstance();
        int sequence;
        int serverTick;
        float stamp = Float.NEGATIVE_INFINITY;
        boolean resyncing;
        int silentTicks;

        Subject(int id, String wallet) {
            this.id = id;
            this.wallet = wallet;
        }

        boolean moving() {
            return (state.getVelocityX() | state.getVelocityY() | state.getVelocityZ()) != 0;
        }
    }

    Subjects(String realm, RoomListener listener, Consumer<ClientMessage.Builder> out) {
        this.realm = realm;
        this.listener = listener;
        this.out = out;
    }

    void hear(ServerMessage message) {
        switch (message.getMessageCase()) {
            case PLAYER_JOINED -> join(message.getPlayerJoined());
            case PLAYER_LEFT -> remove(message.getPlayerLeft().getSubjectId());
            case PLAYER_STATE_DELTA -> {
                PlayerStateDeltaTier0 delta = message.getPlayerStateDelta();
                // One that overtook its player's arrival is as good as lost.
                find(delta.getSubjectId())
                        .ifPresentOrElse(
                                subject -> advance(subject, delta), () -> losesDeltas = true);
            }
            case PLAYER_STATE_FULL -> {
                PlayerStateFull full = message.getPlayerStateFull();
                find(full.getSubjectId())
                        .ifPresent(
                                subject ->
                                        replace(
                                                subject,
                                                full.getSequence(),
                                                full.getServerTick(),
                                                full.getState(),
                                                false));
            }
            case TELEPORTED -> teleport(message.getTeleported());
            case EMOTE_STARTED -> {
                EmoteStarted emote = message.getEmoteStarted();
                find(emote.getSubjectId()).ifPresent(subject -> start(subject, emote));
            }
            case EMOTE_STOPPED -> {
                EmoteStopped emote = message.getEmoteStopped();
                find(emote.getSubjectId()).ifPresent(subject -> stop(subject, emote));
            }
            case PLAYER_PROFILE_VERSION_ANNOUNCED -> {
                var profile = message.getPlayerProfileVersionAnnounced();
                find(profile.getSubjectId())
                        .ifPresent(subject -> announce(subject, profile.getVersion()));
            }
            case HANDSHAKE, MESSAGE_NOT_SET -> {}
        }
    }

    /**
     * A server never repeats a delta, so if a player's last one is lost, nothing shows the gap. Ask
     * once when someone falls silent, but spare the server where no loss is likely.
     */
    void tick() {
        for (Subject subject : subjects.values()) {
            if (subject.silentTicks < SETTLE_TICKS
                    && ++subject.silentTicks == SETTLE_TICKS
                    && (losesDeltas || subject.moving())) {
                resync(subject);
            }
        }
    }

    private Optional<Subject> find(int id) {
        return Optional.ofNullable(subjects.get(id));
    }

    private void join(PlayerJoined joined) {
        PlayerStateFull full = joined.getState();
        String wallet = Letters.lower(joined.getUserId());
        remove(full.getSubjectId());
        if (!joined.getRealm().equals(realm)
                || wallet.equals(Comms.SERVER)
                || subjects.size() == MAX_SUBJECTS
                || !States.valid(full.getState())) {
            return;
        }
        var subject = new Subject(full.getSubjectId(), wallet);
        subject.serverTick = full.getServerTick();
        subjects.put(subject.id, subject);
        Subject other = current.get(wallet);
        if (other == null || subject.serverTick - other.serverTick >= 0) {
            listener.joined(wallet);
        }
        announce(subject, joined.getProfileVersion());
        show(subject, full.getSequence(), full.getServerTick(), full.getState(), false);
    }

    private void remove(int id) {
        Subject gone = subjects.remove(id);
        if (gone != null && current.remove(gone.wallet, gone)) {
            subjects.values().stream()
                    .filter(other -> other.wallet.equals(gone.wallet))
                    .findAny()
                    .ifPresentOrElse(
                            other -> current.put(other.wallet, other),
                            () -> listener.left(gone.wallet));
        }
    }

    private void advance(Subject subject, PlayerStateDeltaTier0 delta) {
        int gap = delta.getBaselineSeq() - subject.sequence;
        if (delta.getNewSeq() - subject.sequence <= 0) {
            return;
        }
        if (gap == 0) {
            replace(
                    subject,
                    delta.getNewSeq(),
                    delta.getServerTick(),
                    Deltas.apply(subject.state, delta),
                    false);
        } else {
            // A baseline that is behind ours skips news too: it crossed with a full state.
            losesDeltas = true;
            subject.silentTicks = 0;
            if (gap > 0) {
                resync(subject);
            }
        }
    }

    private void resync(Subject subject) {
        if (!subject.resyncing) {
            subject.resyncing = true;
            out.accept(
                    ClientMessage.newBuilder()
                            .setResync(
                                    ResyncRequest.newBuilder()
                                            .setSubjectId(subject.id)
                                            .setKnownSeq(subject.sequence)));
        }
    }

    private void teleport(TeleportPerformed leap) {
        if (leap.getRealm().equals(realm)) {
            find(leap.getSubjectId())
                    .ifPresent(
                            subject ->
                                    replace(
                                            subject,
                                            leap.getSequence(),
                                            leap.getServerTick(),
                                            leap.getState(),
                                            true));
        } else if (!leap.getRealm().isEmpty()) {
            // No player_left need follow.
            remove(leap.getSubjectId());
        }
    }

    private void start(Subject subject, EmoteStarted emote) {
        replace(subject, emote.getSequence(), emote.getServerTick(), emote.getPlayerState(), false);
        pass(
                subject,
                Packet.newBuilder()
                        .setPlayerEmote(
                                PlayerEmote.newBuilder()
                                        .setUrn(emote.getEmoteId())
                                        .setMask(emote.getMask())));
    }

    private void stop(Subject subject, EmoteStopped emote) {
        replace(subject, emote.getSequence(), emote.getServerTick(), emote.getPlayerState(), false);
        pass(
                subject,
                Packet.newBuilder().setPlayerEmote(PlayerEmote.newBuilder().setIsStopping(true)));
    }

    private void announce(Subject subject, int version) {
        pass(
                subject,
                Packet.newBuilder()
                        .setProfileVersion(
                                AnnounceProfileVersion.newBuilder().setProfileVersion(version)));
    }

    private void replace(
            Subject subject, int sequence, int serverTick, PlayerState state, boolean teleported) {
        subject.resyncing = false;
        int newer = sequence - subject.sequence;
        // Deltas to a distant observer leave fields out, so the same sequence may still be news.
        if (States.valid(state) && (newer > 0 || (newer == 0 && !state.equals(subject.state)))) {
            show(subject, sequence, serverTick, state, teleported);
        }
    }

    private void show(
            Subject subject, int sequence, int serverTick, PlayerState state, boolean teleported) {
        if (firstServerTick == null) {
            firstServerTick = serverTick;
        }
        subject.sequence = sequence;
        subject.serverTick = serverTick;
        subject.state = state;
        subject.silentTicks = 0;
        // The engine drops a movement whose stamp has not risen, and two states can share a tick.
        subject.stamp =
                Math.max((serverTick - firstServerTick) / 1000f, Math.nextUp(subject.stamp));
        pass(
                subject,
                Packet.newBuilder()
                        .setMovement(
                                States.decode(state)
                                        .setTimestamp(subject.stamp)
                                        .setIsInstant(teleported)));
    }

    private void pass(Subject subject, Packet.Builder packet) {
        Subject speaker = current.get(subject.wallet);
        if (speaker == null || subject.serverTick - speaker.serverTick >= 0) {
            current.put(subject.wallet, subject);
            listener.received(subject.wallet, packet.setProtocolVersion(RFC4_VERSION).build());
        }
    }
}
