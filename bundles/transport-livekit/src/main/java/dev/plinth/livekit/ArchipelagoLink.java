package dev.plinth.livekit;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.kernel.comms.v3.Archipelago.ClientPacket;
import decentraland.kernel.comms.v3.Archipelago.ServerPacket;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.net.Urls;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Logs in, reports where the player is, and hears which island that is in. */
final class ArchipelagoLink implements Finder {
    /** Signing anything else could authorise more than a login. */
    private static final Pattern CHALLENGE = Pattern.compile("dcl-[\\w.-]{1,200}");

    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final Ticket ticket;
    private final RoomListener listener;
    private final Loop loop = new Loop("archipelago", this::lose);
    private @Nullable Socket socket;
    private boolean challenged;
    private boolean welcomed;

    private ArchipelagoLink(Ticket ticket, RoomListener listener) {
        this.ticket = ticket;
        this.listener = listener;
    }

    static Link open(Ticket ticket, RoomListener listener) {
        var link = new ArchipelagoLink(ticket, listener);
        link.loop.run(link::connect);
        return link;
    }

    @Override
    public void close() {
        loop.run(this::end);
    }

    private void connect() {
        URI url;
        try {
            url = Urls.parse(ticket.address().replaceFirst("(?i)^http", "ws"));
        } catch (URISyntaxException e) {
            refuse("its address is no URL: " + e.getReason());
            return;
        }
        socket =
                new Socket(
                        loop,
                        ticket.web().connect(url, List.of("archipelago")),
                        this::hear,
                        this::lose);
        var hello = ClientPacket.newBuilder();
        hello.getChallengeRequestBuilder().setAddress(ticket.self());
        write(hello);
    }

    private void hear(ByteString message) throws IOException {
        ServerPacket packet;
        try {
            packet = ServerPacket.parseFrom(message);
        } catch (InvalidProtocolBufferException e) {
            throw new IOException("the server does not speak Archipelago's protocol", e);
        }
        if (packet.hasKicked()) {
            refuse("the same wallet has logged in elsewhere, or is banned");
        } else if (packet.hasChallengeResponse() && !challenged) {
            challenged = true;
            answer(packet.getChallengeResponse().getChallengeToSign());
        } else if (packet.hasWelcome() && !welcomed) {
            welcomed = true;
            beat();
            loop.every(HEARTBEAT, this::beat);
        } else if (packet.hasIslandChanged() && welcomed) {
            listener.redirected(packet.getIslandChanged().getConnStr());
        }
    }

    private void answer(String challenge) throws IOException {
        if (!CHALLENGE.matcher(challenge).matches()) {
            throw new IOException("the server wanted something other than a login signed");
        }
        loop.when(
                ticket.identity().sign(challenge),
                chain -> {
                    var signed = ClientPacket.newBuilder();
                    signed.getSignedChallengeBuilder().setAuthChainJson(Json.write(chain));
                    write(signed);
                });
    }

    private void beat() {
        ticket.movement()
                .get()
                .ifPresent(
                        movement -> {
                            var beat = ClientPacket.newBuilder();
                            beat.getHeartbeatBuilder()
                                    .getPositionBuilder()
                                    .setX(movement.getPositionX())
                                    .setY(movement.getPositionY())
                                    .setZ(movement.getPositionZ());
                            write(beat);
                        });
    }

    private void write(ClientPacket.Builder packet) {
        requireNonNull(socket).send(packet.build());
    }

    private void refuse(String reason) {
        listener.refused(reason);
        end();
    }

    private void lose(String reason) {
        listener.lost(reason, Duration.ZERO);
        end();
    }

    private void end() {
        loop.end();
        if (socket != null) {
            socket.close();
        }
    }
}
