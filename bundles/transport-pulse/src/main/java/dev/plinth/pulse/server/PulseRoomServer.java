package dev.plinth.pulse.server;

import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Services;
import dev.plinth.pulse.enet.Host;
import dev.plinth.pulse.enet.SharedLoop;
import dev.plinth.pulse.wire.Farewell;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Serves Pulse on one UDP port, from one thread. */
@Component
public final class PulseRoomServer implements RoomServer {
    private final Services services;

    @Activate
    public PulseRoomServer(@Reference Services services) {
        this.services = services;
    }

    @Override
    public Running start(InetSocketAddress address) throws IOException {
        var shared = new SharedLoop("plinth-pulse-server");
        EventLoop loop = shared.hold();
        var hall = new Hall(new Doorman(services, loop), Host.now());
        Host host = Host.server(hall::admit);
        ChannelFuture bound = host.bind(loop, address).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            shared.release();
            throw new IOException(
                    "cannot listen on UDP %s: %s"
                            .formatted(RoomServer.authority(address), bound.cause().getMessage()),
                    bound.cause());
        }
        var _ =
                loop.scheduleWithFixedDelay(
                        () -> {
                            hall.tick(Host.now());
                            host.flush();
                        },
                        0,
                        Hall.TICK_MILLIS,
                        TimeUnit.MILLISECONDS);
        var _ = host.closed().addListener(_ -> shared.release());
        int port = ((InetSocketAddress) bound.channel().localAddress()).getPort();
        return new Listening(loop, host, new InetSocketAddress(address.getAddress(), port));
    }

    private record Listening(EventLoop loop, Host host, InetSocketAddress address)
            implements Running {
        @Override
        public int port() {
            return address.getPort();
        }

        @Override
        public String option() {
            return "--pulse " + RoomServer.authority(address);
        }

        @Override
        public void close() {
            if (!host.closed().isDone()) {
                loop.execute(() -> host.close(Farewell.GRACEFUL.code()));
                var _ = host.closed().awaitUninterruptibly();
            }
        }
    }
}
