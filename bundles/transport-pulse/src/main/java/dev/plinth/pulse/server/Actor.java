package dev.plinth.pulse.server;

import com.google.protobuf.UnknownFieldSet;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseClient.EmoteStart;
import decentraland.pulse.PulseClient.HandshakeRequest;
import decentraland.pulse.PulseClient.PlayerInitialState;
import decentraland.pulse.PulseClient.PlayerStateInput;
import decentraland.pulse.PulseClient.TeleportRequest;
import decentraland.pulse.PulseServer.EmoteStopReason;
import decentraland.pulse.PulseShared.PlayerAnimationFlags;
import decentraland.pulse.PulseShared.PlayerState;
import dev.plinth.pulse.wire.Areas;
import dev.plinth.pulse.wire.Farewell;
import dev.plinth.pulse.wire.States;
import java.util.Optional;
import java.util.OptionalInt;

/** A player: what they say moves their figure, and they see those nearby in their realm. */
final class Actor implements Part {
    private static final int MAX_EMOTE_MILLIS = 60_000;

    /** Short enough that a message to observers fits in a packet. */
    private static final int MAX_EMOTE_BYTES = 2048;

    private static final double NEAR_METRES = 30;
    private static final double MIDDLE_METRES = 60;
    private static final double FAR_METRES = 200;

    private final Figure figure;

    Actor(int id, String wallet, HandshakeRequest handshake, long now) throws Foul {
        figure = new Figure(id, wallet);
        if (handshake.hasInitialState()) {
            begin(handshake.getInitialState(), now);
        }
    }

    @Override
    public void hear(ClientMessage message, long now) throws Foul {
        switch (message.getMessageCase()) {
            case INPUT -> {
                PlayerStateInput input = message.getInput();
                Foul.unless(
                        input.hasState() && States.valid(input.getState()),
                        Farewell.INVALID_INPUT_FIELD);
                figure.move(known(input.getState()), now);
            }
            case TELEPORT -> teleport(message.getTeleport(), now);
            case EMOTE_START ->
                    emote(message.getEmoteStart(), now, now, Farewell.INVALID_EMOTE_FIELD);
            case EMOTE_STOP -> figure.stopEmote(EmoteStopReason.CANCELLED, now);
            case PROFILE_ANNOUNCEMENT ->
                    figure.setProfileVersion(message.getProfileAnnouncement().getVersion());
            default -> {}
        }
    }

    @Override
    public Optional<Figure> figure() {
        return figure.realm().isEmpty() ? Optional.empty() : Optional.of(figure);
    }

    @Override
    public int interval(Figure other) {
        if (other.id == figure.id || !other.realm().equals(figure.realm())) {
            return Audience.UNSEEN;
        }
        double metres = other.position().distance(figure.position());
        if (metres <= NEAR_METRES) {
            return 1;
        }
        if (metres <= MIDDLE_METRES) {
            return 2;
        }
        return metres <= FAR_METRES ? 4 : Audience.UNSEEN;
    }

    private void begin(PlayerInitialState initial, long now) throws Foul {
        Foul.unless(
                initial.hasState()
                        && States.valid(initial.getState())
                        && Areas.validRealm(initial.getRealm()),
                Farewell.INVALID_HANDSHAKE_FIELD);
        figure.teleport(initial.getRealm(), known(initial.getState()), now);
        if (!initial.getEmoteId().isEmpty()) {
            var start =
                    EmoteStart.newBuilder()
                            .setEmoteId(initial.getEmoteId())
                            .setPlayerState(initial.getState());
            if (initial.hasEmoteDurationMs()) {
                start.setDurationMs(initial.getEmoteDurationMs());
            }
            if (initial.hasEmoteMask()) {
                start.setMask(initial.getEmoteMask());
            }
            long started = now - Integer.toUnsignedLong(initial.getEmoteStartOffsetMs());
            emote(start.build(), started, now, Farewell.INVALID_HANDSHAKE_FIELD);
        }
    }

    private void teleport(TeleportRequest request, long now) throws Foul {
        PlayerState state =
                PlayerState.newBuilder()
                        .setParcelIndex(request.getParcelIndex())
                        .setPositionX(request.getPositionX())
                        .setPositionY(request.getPositionY())
                        .setPositionZ(request.getPositionZ())
                        .setRotationY(figure.state().getRotationY())
                        .setStateFlags(PlayerAnimationFlags.GROUNDED_VALUE)
                        .build();
        Foul.unless(
                States.valid(state) && Areas.validRealm(request.getRealm()),
                Farewell.INVALID_TELEPORT_FIELD);
        figure.teleport(request.getRealm(), state, now);
    }

    private void emote(EmoteStart start, long started, long now, Farewell ifInvalid) throws Foul {
        long millis = Integer.toUnsignedLong(start.getDurationMs());
        Foul.unless(
                start.hasPlayerState()
                        && States.valid(start.getPlayerState())
                        && millis <= MAX_EMOTE_MILLIS
                        && start.getEmoteIdBytes().size() <= MAX_EMOTE_BYTES,
                ifInvalid);
        figure.startEmote(
                new Figure.Emote(
                        start.getEmoteId(),
                        start.hasMask() ? OptionalInt.of(start.getMask()) : OptionalInt.empty(),
                        started,
                        start.hasDurationMs() ? started + millis : Long.MAX_VALUE),
                known(start.getPlayerState()),
                now);
    }

    /** Unknown fields would be passed on to every observer, at any size. */
    private static PlayerState known(PlayerState state) {
        return state.toBuilder().setUnknownFields(UnknownFieldSet.getDefaultInstance()).build();
    }
}
