package dev.plinth.pulse.server;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseClient.HandshakeRequest;
import decentraland.pulse.PulseClient.SceneListenerAoi;
import decentraland.pulse.PulseServer.HandshakeResponse;
import decentraland.pulse.PulseServer.ServerMessage;
import dev.plinth.pulse.enet.Peer;
import dev.plinth.pulse.enet.PeerListener;
import dev.plinth.pulse.wire.Farewell;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection: its login, and then the part that it plays. The loop's thread only. */
final class Session implements PeerListener {
    private static final long LOGIN_MILLIS = 30_000;
    private static final int MAX_ATTEMPTS = 2;

    private final Hall hall;
    private final Hall.Door door;
    private final Peer peer;
    private final int id;
    private final Audience audience;
    private final long opened;
    private int attempts;
    private boolean ended;
    private @Nullable Part part;

    Session(Hall hall, Hall.Door door, Peer peer, int id) {
        this.hall = hall;
        this.door = door;
        this.peer = peer;
        this.id = id;
        audience = new Audience(peer);
        opened = hall.now();
    }

    @Override
    public void connected() {
        hall.enter(this);
    }

    @Override
    public void received(ByteString packet) {
        try {
            hear(ClientMessage.parseFrom(packet));
        } catch (InvalidProtocolBufferException _) {
            dismiss(Farewell.PACKET_CORRUPTED);
        } catch (Part.Foul foul) {
            dismiss(foul.farewell);
        }
    }

    @Override
    public void disconnected(int reason) {
        end();
    }

    @Override
    public void lost(String reason) {
        end();
    }

    void dismiss(Farewell why) {
        peer.disconnect(why.code());
        end();
    }

    void age() {
        if (part != null) {
            part.figure().ifPresent(figure -> figure.age(hall.now()));
        } else if (hall.now() - opened > LOGIN_MILLIS) {
            dismiss(Farewell.AUTH_TIMEOUT);
        }
    }

    Optional<Figure> figure() {
        return part == null ? Optional.empty() : part.figure();
    }

    void observe(List<Figure> figures, int tick) {
        if (part != null) {
            audience.observe(figures, part::interval, tick);
        }
    }

    private void hear(ClientMessage message) throws Part.Foul {
        if (part != null) {
            if (message.hasResync()) {
                audience.resync(message.getResync().getSubjectId());
            } else {
                part.hear(message, hall.now());
            }
        } else if (message.hasHandshake()) {
            HandshakeRequest handshake = message.getHandshake();
            logIn(
                    handshake.getAuthChain(),
                    false,
                    wallet -> new Actor(id, wallet, handshake, hall.now()));
        } else if (message.hasSceneListenerHandshake()) {
            List<SceneListenerAoi> areas = message.getSceneListenerHandshake().getAoiList();
            logIn(
                    message.getSceneListenerHandshake().getAuthChain(),
                    true,
                    _ -> new Onlooker(areas));
        }
    }

    private interface Casting {
        Part cast(String wallet) throws Part.Foul;
    }

    private void logIn(ByteString headers, boolean listening, Casting casting) throws Part.Foul {
        if (++attempts > MAX_ATTEMPTS) {
            throw new Part.Foul(Farewell.AUTH_FAILED);
        }
        door.check(
                headers,
                verdict -> {
                    if (!ended && part == null) {
                        switch (verdict) {
                            case Hall.Denied(String reason) ->
                                    answer(HandshakeResponse.newBuilder().setError(reason));
                            case Hall.Login login -> seat(login, listening, casting);
                        }
                    }
                });
    }

    private void seat(Hall.Login login, boolean listening, Casting casting) {
        try {
            Part cast = casting.cast(login.wallet());
            if (!hall.seat(this, login, listening)) {
                throw new Part.Foul(Farewell.HANDSHAKE_REPLAY_REJECTED);
            }
            part = cast;
            answer(HandshakeResponse.newBuilder().setSuccess(true));
        } catch (Part.Foul foul) {
            dismiss(foul.farewell);
        }
    }

    private void answer(HandshakeResponse.Builder response) {
        audience.reliably(ServerMessage.newBuilder().setHandshake(response));
    }

    private void end() {
        ended = true;
        part = null;
        hall.leave(this);
    }
}
