package dev.plinth.wsroom;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import dev.plinth.api.comms.Comms;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler.HandshakeComplete;
import java.net.InetSocketAddress;
import java.security.SignatureException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's end of one client's connection. Network thread only. */
final class Member extends SimpleChannelInboundHandler<WebSocketFrame> {
    /** A client that falls this far behind is dropped. */
    static final int MAX_UNSENT_BYTES = 8 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Member.class);

    /** A client that is this far behind gets no lossy messages. */
    private static final int BEHIND_BYTES = 256 * 1024;

    private static final int LOGIN_SECONDS = 10;

    /** Twice what a client of ours accepts from one sender. */
    private static final long BYTES_A_SECOND = 2 << 20;

    private static final int SERVERS_SHARE = 16;
    private static final int MESSAGE_COST = 2048;

    private final Channel channel;
    private final Door door;
    private final Rooms rooms;
    private final String challenge = "dcl-" + UUID.randomUUID();
    private String room = "";
    private String name = "";
    private boolean local;
    private boolean answered;
    private boolean kicked;
    private Rooms.@Nullable Seat seat;

    /** When what it has sent would have passed at the allowed rate. */
    private long paidUpAt = System.nanoTime();

    Member(Channel channel, Door door, Rooms rooms) {
        // Netty would find the type itself, and keep this class in the thread for good.
        super(WebSocketFrame.class);
        this.channel = channel;
        this.door = door;
        this.rooms = rooms;
    }

    void send(byte[] message, boolean reliable) {
        if (!kicked
                && (reliable
                        || MAX_UNSENT_BYTES - channel.bytesBeforeUnwritable() < BEHIND_BYTES)) {
            var _ =
                    channel.writeAndFlush(
                            new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message)));
        }
    }

    void kick(String reason) {
        var message = WsPacket.newBuilder();
        message.getPeerKickedBuilder().setReason(reason);
        send(message.build().toByteArray(), true);
        kicked = true;
        var _ = channel.close();
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        var _ = channel.closeFuture().addListener(_ -> rooms.disconnected());
        if (!rooms.connected()) {
            var _ = channel.close();
            return;
        }
        var patience =
                channel.eventLoop()
                        .schedule(
                                () -> {
                                    if (seat == null) {
                                        var _ = channel.close();
                                    }
                                },
                                LOGIN_SECONDS,
                                SECONDS);
        var _ = channel.closeFuture().addListener(_ -> patience.cancel(false));
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (seat != null) {
            rooms.leave(seat);
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (!channel.isWritable()) {
            var _ = channel.close();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("Dropping a client", cause);
        var _ = channel.close();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof HandshakeComplete handshake) {
            room = new QueryStringDecoder(handshake.requestUri()).rawPath();
            local =
                    channel.remoteAddress() instanceof InetSocketAddress from
                            && from.getAddress().isLoopbackAddress()
                            && !handshake.requestHeaders().contains(HttpHeaderNames.ORIGIN);
            if (!room.matches("[!-~]{1,256}")) {
                kick("a room's name has at most 255 characters");
            }
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame)
            throws InvalidProtocolBufferException {
        pace(frame.content().readableBytes());
        if (kicked) {
            return;
        }
        WsPacket message = WsPacket.parseFrom(ByteBufUtil.getBytes(frame.content()));
        if (seat != null) {
            if (message.hasPeerUpdateMessage()) {
                rooms.relay(seat, message.getPeerUpdateMessage());
            }
        } else if (name.isEmpty() && message.hasPeerIdentification()) {
            identify(Names.nameOf(message.getPeerIdentification().getAddress()));
        } else if (!name.isEmpty() && !answered && message.hasSignedChallengeForServer()) {
            answered = true;
            String chain = message.getSignedChallengeForServer().getAuthChainJson();
            Thread.startVirtualThread(() -> verify(chain));
        } else {
            kick("a message came out of turn");
        }
    }

    private void identify(String claimed) {
        if (!claimed.matches("0x[0-9a-f]{40}") && !claimed.equals(Comms.SERVER)) {
            kick("that is no wallet's address");
            return;
        }
        name = claimed;
        var message = WsPacket.newBuilder();
        message.getChallengeMessageBuilder()
                .setChallengeToSign(challenge)
                .setAlreadyConnected(rooms.holds(room, name));
        send(message.build().toByteArray(), true);
    }

    /** Off the network thread, which a crowd's logins would otherwise stall. */
    private void verify(String chain) {
        Runnable verdict;
        try {
            door.check(name, challenge, chain, local);
            verdict = this::admit;
        } catch (SignatureException e) {
            LOG.warn("A login as {} was refused: {}", name, e.getMessage());
            verdict = () -> kick(String.valueOf(e.getMessage()));
        }
        if (channel.isActive()) {
            channel.eventLoop().execute(verdict);
        }
    }

    private void admit() {
        if (channel.isActive() && !kicked) {
            seat = rooms.enter(room, name, this);
        }
    }

    /** Stops reading from a sender who is over a second ahead, so that it alone waits. */
    private void pace(int bytes) {
        long rate =
                seat != null && name.equals(Comms.SERVER)
                        ? SERVERS_SHARE * BYTES_A_SECOND
                        : BYTES_A_SECOND;
        long now = System.nanoTime();
        paidUpAt = now + Math.max(0, paidUpAt - now) + SECONDS.toNanos(bytes + MESSAGE_COST) / rate;
        if (paidUpAt - now > SECONDS.toNanos(1) && channel.config().isAutoRead()) {
            channel.config().setAutoRead(false);
            var _ = channel.eventLoop().schedule(this::resume, paidUpAt - now, NANOSECONDS);
        }
    }

    private void resume() {
        long owed = paidUpAt - System.nanoTime();
        if (owed > 0 && channel.isActive()) {
            var _ = channel.eventLoop().schedule(this::resume, owed, NANOSECONDS);
        } else {
            channel.config().setAutoRead(true);
        }
    }
}
