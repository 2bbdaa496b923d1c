package dev.plinth.pulse.server;

import decentraland.pulse.PulseServer.EmoteStarted;
import decentraland.pulse.PulseServer.EmoteStopReason;
import decentraland.pulse.PulseServer.EmoteStopped;
import decentraland.pulse.PulseServer.PlayerJoined;
import decentraland.pulse.PulseServer.PlayerStateFull;
import decentraland.pulse.PulseServer.ServerMessage;
import decentraland.pulse.PulseServer.TeleportPerformed;
import decentraland.pulse.PulseShared.PlayerState;
import dev.plinth.pulse.wire.Deltas;
import dev.plinth.pulse.wire.States;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A player as others are told of them. Only the latest of everything is kept, so a client that
 * floods costs its observers no more than one that does not.
 */
final class Figure {
    final int id;
    private final String wallet;

    /** By the baseline's sequence. Most observers share one. */
    private final Map<Integer, ServerMessage> deltas = new HashMap<>();

    /** Empty until the player has said where they are. */
    private String realm = "";

    private PlayerState state = PlayerState.getDefaultInstance();
    private Vector3dc position = new Vector3d();
    private int sequence;
    private long changedAt;
    private int lastTeleport;
    private int lastEmoteChange;
    private int profileVersion;
    private @Nullable Emote emote;
    private EmoteStopReason stopReason = EmoteStopReason.CANCELLED;

    /** {@code ends} is far off for one that lasts until it is stopped. */
    record Emote(String id, OptionalInt mask, long started, long ends) {}

    /** What an observer has been told, to compare with later. */
    record Told(int sequence, PlayerState state, int profileVersion, boolean emoting) {}

    Figure(int id, String wallet) {
        this.id = id;
        this.wallet = wallet;
    }

    String realm() {
        return realm;
    }

    Vector3dc position() {
        return position;
    }

    PlayerState state() {
        return state;
    }

    void move(PlayerState next, long now) {
        if (!next.equals(state)) {
            change(next, now);
        }
    }

    void teleport(String toRealm, PlayerState next, long now) {
        realm = toRealm;
        change(next, now);
        lastTeleport = sequence;
    }

    void startEmote(Emote started, PlayerState next, long now) {
        emote = started;
        change(next, now);
        lastEmoteChange = sequence;
    }

    void stopEmote(EmoteStopReason reason, long now) {
        if (emote != null) {
            emote = null;
            stopReason = reason;
            change(state, now);
            lastEmoteChange = sequence;
        }
    }

    void age(long now) {
        if (emote != null && now >= emote.ends()) {
            stopEmote(EmoteStopReason.COMPLETED, now);
        }
    }

    void setProfileVersion(int version) {
        profileVersion = version;
    }

    private void change(PlayerState next, long now) {
        state = next;
        position = States.position(next);
        sequence++;
        changedAt = now;
        deltas.clear();
    }

    boolean differsFrom(Told told) {
        return sequence != told.sequence() || profileVersion != told.profileVersion();
    }

    /** Tells an observer who has not seen this player yet. */
    Told introduce(Audience out) {
        out.reliably(
                ServerMessage.newBuilder()
                        .setPlayerJoined(
                                PlayerJoined.newBuilder()
                                        .setUserId(wallet)
                                        .setRealm(realm)
                                        .setProfileVersion(profileVersion)
                                        .setState(full())));
        if (emote != null) {
            out.reliably(started(emote));
        }
        return told();
    }

    /** Tells what has changed. A message with the whole state also answers a resync. */
    Told update(Told before, boolean resync, Audience out) {
        if (profileVersion != before.profileVersion()) {
            var message = ServerMessage.newBuilder();
            message.getPlayerProfileVersionAnnouncedBuilder()
                    .setSubjectId(id)
                    .setVersion(profileVersion);
            out.reliably(message);
        }
        boolean teleported = lastTeleport > before.sequence();
        boolean emoted = lastEmoteChange > before.sequence() && (emote != null || before.emoting());
        if (teleported) {
            out.reliably(teleported());
        }
        if (emoted) {
            out.reliably(emote == null ? stopped() : started(emote));
        }
        if (!teleported && !emoted) {
            if (resync) {
                out.reliably(ServerMessage.newBuilder().setPlayerStateFull(full()));
            } else if (sequence != before.sequence()) {
                out.lossily(deltas.computeIfAbsent(before.sequence(), _ -> delta(before)));
            }
        }
        return told();
    }

    private Told told() {
        return new Told(sequence, state, profileVersion, emote != null);
    }

    private PlayerStateFull.Builder full() {
        return PlayerStateFull.newBuilder()
                .setSubjectId(id)
                .setSequence(sequence)
                .setServerTick((int) changedAt)
                .setState(state);
    }

    private ServerMessage delta(Told before) {
        return ServerMessage.newBuilder()
                .setPlayerStateDelta(
                        Deltas.between(before.state(), state)
                                .setSubjectId(id)
                                .setBaselineSeq(before.sequence())
                                .setNewSeq(sequence)
                                .setServerTick((int) changedAt))
                .build();
    }

    private ServerMessage.Builder teleported() {
        return ServerMessage.newBuilder()
                .setTeleported(
                        TeleportPerformed.newBuilder()
                                .setSubjectId(id)
                                .setSequence(sequence)
                                .setServerTick((int) changedAt)
                                .setState(state)
                                .setRealm(realm));
    }

    private ServerMessage.Builder started(Emote playing) {
        var started =
                EmoteStarted.newBuilder()
                        .setSubjectId(id)
                        .setSequence(sequence)
                        .setServerTick((int) playing.started())
                        .setEmoteId(playing.id())
                        .setPlayerState(state);
        playing.mask().ifPresent(started::setMask);
        return ServerMessage.newBuilder().setEmoteStarted(started);
    }

    private ServerMessage.Builder stopped() {
        return ServerMessage.newBuilder()
                .setEmoteStopped(
                        EmoteStopped.newBuilder()
                                .setSubjectId(id)
                                .setSequence(sequence)
                                .setServerTick((int) changedAt)
                                .setReason(stopReason)
                                .setPlayerState(state));
    }
}
