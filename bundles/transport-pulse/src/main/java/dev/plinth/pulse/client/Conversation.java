package dev.plinth.pulse.client;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseServer.HandshakeResponse;
import decentraland.pulse.PulseServer.ServerMessage;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.pulse.enet.Peer;
import dev.plinth.pulse.enet.PeerListener;
import dev.plinth.pulse.wire.Farewell;
import dev.plinth.pulse.wire.Lanes;
import java.time.Duration;

/** One connection to a Pulse server, from the handshake to its end. The loop's thread only. */
final class Conversation implements PeerListener {
    /** Before a player who had no place in the grid tries again. */
    private static final Duration MISPLACED_WAIT = Duration.ofSeconds(3);

    private final Peer peer;
    private final ByteString login;
    private final RoomListener listener;
    private final Role role;
    private final Subjects subjects;
    private boolean admitted;

    Conversation(Peer peer, Ticket ticket, ByteString login, RoomListener listener) {
        this.peer = peer;
        this.login = login;
        this.listener = listener;
        role =
                ticket.self().equals(Comms.SERVER)
                        ? new SceneListener(ticket.realm(), ticket.parcels(), this::write)
                        : new Player(ticket.realm(), ticket.movement(), this::write);
        subjects = new Subjects(ticket.realm(), listener, this::write);
    }

    void send(Packet packet) {
        attempt(() -> role.send(packet));
    }

    /** Four times a second. */
    void tick() {
        if (admitted) {
            subjects.tick();
            attempt(role::tick);
        }
    }

    @Override
    public void connected() {
        attempt(() -> role.greet(login));
    }

    @Override
    public void received(ByteString packet) {
        ServerMessage message;
        try {
            message = ServerMessage.parseFrom(packet);
        } catch (InvalidProtocolBufferException _) {
            leave("the server does not speak Pulse", Duration.ZERO);
            return;
        }
        if (admitted) {
            subjects.hear(message);
        } else if (message.hasHandshake()) {
            hearVerdict(message.getHandshake());
        }
    }

    @Override
    public void disconnected(int reason) {
        Farewell farewell = Farewell.of(reason);
        farewell.retry()
                .ifPresentOrElse(
                        wait -> listener.lost(farewell.words(), wait),
                        () -> listener.refused(farewell.words()));
    }

    @Override
    public void lost(String reason) {
        listener.lost(reason, Farewell.NONE.retry().orElseThrow());
    }

    private void hearVerdict(HandshakeResponse verdict) {
        if (verdict.getSuccess()) {
            admitted = true;
            listener.connected();
        } else if (verdict.getError().equals("banned")) {
            peer.disconnect(Farewell.GRACEFUL.code());
            disconnected(Farewell.BANNED.code());
        } else {
            leave(
                    Farewell.AUTH_FAILED.words() + ": " + verdict.getError(),
                    Farewell.AUTH_FAILED.retry().orElseThrow());
        }
    }

    private void write(ClientMessage.Builder message) {
        if (message.hasInput()) {
            Lanes.lossily(peer, message.build());
        } else if (message.build().getSerializedSize() <= Peer.MAX_PACKET_BYTES) {
            Lanes.reliably(peer, message.build());
        }
    }

    private interface Step {
        void run() throws Role.Misplaced;
    }

    /** Leaving Pulse makes the engine send movement through its rooms instead. */
    private void attempt(Step step) {
        try {
            step.run();
        } catch (Role.Misplaced e) {
            leave(String.valueOf(e.getMessage()), MISPLACED_WAIT);
        }
    }

    private void leave(String reason, Duration wait) {
        admitted = false;
        peer.disconnect(Farewell.GRACEFUL.code());
        listener.lost(reason, wait);
    }
}
