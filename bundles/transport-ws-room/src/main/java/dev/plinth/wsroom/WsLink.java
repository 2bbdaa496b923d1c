package dev.plinth.wsroom;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebSocket;
import java.io.IOException;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** One login to a room. A virtual thread connects, and then reads until the link ends. */
final class WsLink implements Link {
    /** Signing anything else could authorise more than a login. */
    private static final String CHALLENGE = "dcl-[\\w.-]{1,200}";

    private static final int NORMAL_CLOSURE = 1000;

    private final Ticket ticket;
    private final RoomListener listener;
    private final Company company;
    private final Thread reader = Thread.ofVirtual().name("plinth-ws-room").unstarted(this::run);
    private volatile @Nullable WebSocket socket;
    private boolean challenged;

    private WsLink(Ticket ticket, RoomListener listener) {
        this.ticket = ticket;
        this.listener = listener;
        company = new Company(ticket.self(), listener);
    }

    static WsLink open(Ticket ticket, RoomListener listener) {
        var link = new WsLink(ticket, listener);
        link.reader.start();
        return link;
    }

    @Override
    public void send(Packet packet, boolean reliable, List<String> recipients) {
        var message = WsPacket.newBuilder();
        message.getPeerUpdateMessageBuilder()
                .setBody(Recipients.address(packet, recipients).toByteString())
                .setUnreliable(!reliable);
        write(message.build());
    }

    @Override
    public void close() {
        reader.interrupt();
    }

    private void run() {
        try {
            converse();
        } catch (URISyntaxException e) {
            listener.refused("its address is no URL: " + e.getReason());
        } catch (ExecutionException e) {
            listener.lost(String.valueOf(Failures.unwrap(e).getMessage()), Duration.ZERO);
        } catch (IOException e) {
            listener.lost(String.valueOf(e.getMessage()), Duration.ZERO);
        } catch (InterruptedException _) {
            // The link was closed.
        }
    }

    private void converse()
            throws URISyntaxException, IOException, ExecutionException, InterruptedException {
        // mini-comms allows each step a second, and the first use of these classes can take longer.
        var hello = WsPacket.newBuilder();
        hello.getPeerIdentificationBuilder().setAddress(Names.addressOf(ticket.self()));
        var _ = WsPacket.parseFrom(answer("dcl-rehearsal").toByteString());

        CompletableFuture<WebSocket> connecting =
                ticket.web()
                        .connect(
                                Urls.parse(ticket.address()), List.of(WsRoomTransport.SUBPROTOCOL));
        try {
            WebSocket open = connecting.get();
            socket = open;
            write(hello.build());
            while (!company.ended()) {
                for (WebSocket.Event event : open.receive().get()) {
                    hear(event);
                }
            }
        } finally {
            connecting.cancel(false);
            var _ = connecting.thenAccept(open -> open.close(NORMAL_CLOSURE, ""));
        }
    }

    private void hear(WebSocket.Event event)
            throws IOException, ExecutionException, InterruptedException {
        if (company.ended()) {
            return;
        }
        if (event instanceof WebSocket.Closed closed) {
            throw new IOException(
                    closed.failure()
                            .orElse(
                                    "the server closed the connection"
                                            + (closed.reason().isEmpty()
                                                    ? ""
                                                    : ": " + closed.reason())));
        }
        if (event instanceof WebSocket.Binary binary) {
            WsPacket message;
            try {
                message = WsPacket.parseFrom(binary.bytes());
            } catch (InvalidProtocolBufferException e) {
                throw new IOException("the server does not speak RFC 5", e);
            }
            if (!message.hasChallengeMessage()) {
                company.hear(message);
            } else if (!challenged) {
                challenged = true;
                write(answer(message.getChallengeMessage().getChallengeToSign()));
            }
        }
    }

    private WsPacket answer(String challenge)
            throws IOException, ExecutionException, InterruptedException {
        if (!challenge.matches(CHALLENGE)) {
            throw new IOException(
                    "the server asked for a signature of something other than a login");
        }
        var chain = JsonNodeFactory.instance.arrayNode();
        for (AuthLink link : ticket.identity().sign(challenge).toCompletableFuture().get()) {
            chain.addObject()
                    .put("type", link.type())
                    .put("payload", link.payload())
                    .put("signature", link.signature());
        }
        var message = WsPacket.newBuilder();
        message.getSignedChallengeForServerBuilder().setAuthChainJson(chain.toString());
        return message.build();
    }

    private void write(WsPacket message) {
        WebSocket open = socket;
        if (open != null) {
            var _ = open.send(new WebSocket.Binary(message.toByteString()));
        }
    }
}
