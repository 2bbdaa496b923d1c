package dev.plinth.pulse.client;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc4.Comms.PlayerEmote;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseClient.EmoteStart;
import decentraland.pulse.PulseClient.EmoteStop;
import decentraland.pulse.PulseClient.HandshakeRequest;
import decentraland.pulse.PulseClient.PlayerStateInput;
import decentraland.pulse.PulseClient.ProfileVersionAnnouncement;
import decentraland.pulse.PulseClient.TeleportRequest;
import decentraland.pulse.PulseShared.PlayerState;
import dev.plinth.pulse.wire.Grid;
import dev.plinth.pulse.wire.States;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A client with an avatar. */
final class Player implements Role {
    private final String realm;
    private final Supplier<Optional<Movement>> latest;
    private final Consumer<ClientMessage.Builder> out;

    /** Null until the server knows where we are, and so in which realm. */
    private @Nullable PlayerState state;

    Player(String realm, Supplier<Optional<Movement>> latest, Consumer<ClientMessage.Builder> out) {
        this.realm = realm;
        this.latest = latest;
        this.out = out;
    }

    @Override
    public void greet(ByteString login) throws Misplaced {
        var handshake = HandshakeRequest.newBuilder().setAuthChain(login);
        Optional<Movement> movement = latest.get();
        if (movement.isPresent()) {
            state = encode(movement.get());
            handshake.getInitialStateBuilder().setRealm(realm).setState(state);
        }
        out.accept(ClientMessage.newBuilder().setHandshake(handshake));
    }

    @Override
    public void send(Packet packet) throws Misplaced {
        if (packet.hasMovement()) {
            move(packet.getMovement());
        } else if (packet.hasPlayerEmote()) {
            emote(packet.getPlayerEmote());
        } else if (packet.hasProfileVersion()) {
            int version = packet.getProfileVersion().getProfileVersion();
            out.accept(
                    ClientMessage.newBuilder()
                            .setProfileAnnouncement(
                                    ProfileVersionAnnouncement.newBuilder().setVersion(version)));
        }
    }

    private void move(Movement movement) throws Misplaced {
        PlayerState next = encode(movement);
        if (state == null || movement.getIsInstant()) {
            out.accept(
                    ClientMessage.newBuilder()
                            .setTeleport(
                                    TeleportRequest.newBuilder()
                                            .setRealm(realm)
                                            .setParcelIndex(next.getParcelIndex())
                                            .setPositionX(next.getPositionX())
                                            .setPositionY(next.getPositionY())
                                            .setPositionZ(next.getPositionZ())));
        }
        state = next;
        // After a teleport too, which says nothing of which way we face.
        out.accept(
                ClientMessage.newBuilder().setInput(PlayerStateInput.newBuilder().setState(next)));
    }

    private void emote(PlayerEmote emote) {
        if (emote.getIsStopping()) {
            out.accept(ClientMessage.newBuilder().setEmoteStop(EmoteStop.getDefaultInstance()));
        } else if (state != null) {
            var start = EmoteStart.newBuilder().setEmoteId(emote.getUrn()).setPlayerState(state);
            if (emote.getMask() != 0) {
                start.setMask(emote.getMask());
            }
            out.accept(ClientMessage.newBuilder().setEmoteStart(start));
        }
    }

    private static PlayerState encode(Movement movement) throws Misplaced {
        return States.encode(movement)
                .orElseThrow(
                        () ->
                                new Misplaced(
                                        "the player is outside its grid, "
                                                + Grid.MIN
                                                + " to "
                                                + Grid.MAX));
    }
}
