package dev.plinth.pulse.enet;

import dev.plinth.pulse.enet.Body.Connect;
import dev.plinth.pulse.enet.Body.Terms;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A UDP socket and its connections: a client's one, or a server's many. Its loop's thread only. */
public final class Host extends SimpleChannelInboundHandler<DatagramPacket> {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final long SERVICE_MILLIS = 50;
    private static final int SERVER_BUFFER_BYTES = 4 << 20;

    private final Map<Integer, Slot> slots = new HashMap<>();
    private final Map<Call, Slot> calls = new HashMap<>();
    private final List<Slot> heard = new ArrayList<>();

    /** Null for a client, which takes no calls. */
    private final @Nullable Function<Peer, PeerListener> listeners;

    private final Channel channel = new NioDatagramChannel();
    private @Nullable Future<?> service;
    private boolean closing;
    private int nextId;

    private record Slot(int id, InetSocketAddress address, Peer peer) {}

    private record Call(InetSocketAddress address, int connectId) {}

    private Host(@Nullable Function<Peer, PeerListener> listeners) {
        // Netty would find the type itself, and keep this class in the thread for good.
        super(DatagramPacket.class);
        this.listeners = listeners;
    }

    /** Connects from a socket of its own, which closes when the connection has ended. */
    public static Host call(
            EventLoop loop, InetSocketAddress server, Function<Peer, PeerListener> listeners) {
        Peer peer = Peer.call(RANDOM.nextInt(), listeners);
        var host = new Host(null);
        host.slots.put(0, new Slot(0, server, peer));
        host.closing = true;
        var _ =
                host.bootstrap(loop)
                        .connect(server)
                        .addListener(
                                done -> {
                                    if (!done.isSuccess()) {
                                        peer.fail(String.valueOf(done.cause().getMessage()));
                                        var _ = host.channel.close();
                                    }
                                });
        return host;
    }

    /** One that takes calls once it is bound. Any thread. */
    public static Host server(Function<Peer, PeerListener> listeners) {
        return new Host(listeners);
    }

    /** Any thread. */
    public ChannelFuture bind(EventLoop loop, InetSocketAddress address) {
        return bootstrap(loop).option(ChannelOption.SO_RCVBUF, SERVER_BUFFER_BYTES).bind(address);
    }

    private Bootstrap bootstrap(EventLoop loop) {
        return new Bootstrap().group(loop).channelFactory(() -> channel).handler(this);
    }

    /** Sends what the peers have queued. Without a call, that waits up to 50 ms. */
    public void flush() {
        flush(List.copyOf(slots.values()));
    }

    /** Says goodbye to everyone, and closes the socket once they have heard it or 2 s are over. */
    public void close(int reason) {
        closing = true;
        slots.values().forEach(slot -> slot.peer().disconnect(reason));
        flush();
    }

    /** Any thread. */
    public ChannelFuture closed() {
        return channel.closeFuture();
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        service =
                context.executor()
                        .scheduleWithFixedDelay(
                                this::flush, 0, SERVICE_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (service != null) {
            service.cancel(false);
        }
        failAll("the socket was closed");
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
        Datagram.read(packet.content()).ifPresent(datagram -> route(datagram, packet.sender()));
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        List<Slot> answered = List.copyOf(heard);
        heard.clear();
        flush(answered);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (listeners != null) {
            LOG.warn("Pulse's server met an error", cause);
        } else {
            failAll(
                    cause instanceof PortUnreachableException
                            ? "nothing listens on that port"
                            : cause.toString());
            flush();
        }
    }

    private void route(Datagram datagram, InetSocketAddress sender) {
        Slot slot = slots.get(datagram.peerId());
        if (slot != null && slot.address().equals(sender)) {
            slot.peer().receive(datagram, now());
            heard.add(slot);
        } else if (datagram.peerId() == Datagram.UNASSIGNED
                && datagram.commands().getFirst().body() instanceof Connect(Terms terms)) {
            answer(terms, sender);
        }
    }

    private void answer(Terms terms, InetSocketAddress caller) {
        var call = new Call(caller, terms.connectId());
        if (listeners == null
                || closing
                || !Peer.acceptable(terms)
                || slots.size() == Datagram.UNASSIGNED
                || calls.containsKey(call)) {
            return;
        }
        // By turns, so that an id rests before it is used again.
        int id =
                IntStream.iterate(nextId, tried -> (tried + 1) % Datagram.UNASSIGNED)
                        .filter(candidate -> !slots.containsKey(candidate))
                        .findFirst()
                        .orElseThrow();
        nextId = (id + 1) % Datagram.UNASSIGNED;
        var slot = new Slot(id, caller, Peer.answer(terms, id, listeners));
        slots.put(id, slot);
        calls.put(call, slot);
        heard.add(slot);
    }

    private void flush(List<Slot> some) {
        long now = now();
        for (Slot slot : some) {
            if (channel.isActive()) {
                slot.peer().flush(now, datagram -> write(datagram, slot.address()));
            }
            if (slot.peer().ended() && slots.remove(slot.id(), slot)) {
                calls.remove(new Call(slot.address(), slot.peer().connectId()));
            }
        }
        channel.flush();
        if (closing && slots.isEmpty()) {
            var _ = channel.close();
        }
    }

    private void write(Datagram datagram, InetSocketAddress address) {
        var _ = channel.write(new DatagramPacket(datagram.bytes(), address));
    }

    private void failAll(String reason) {
        List.copyOf(slots.values()).forEach(slot -> slot.peer().fail(reason));
    }

    /** Milliseconds on a clock that only rises. Any thread. */
    public static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
