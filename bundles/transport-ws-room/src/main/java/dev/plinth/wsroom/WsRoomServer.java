package dev.plinth.wsroom;

import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.handler.flush.FlushConsolidationHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The ws-room half of {@code plinth room}. Each path is a room. One thread serves them all. */
@Component
public final class WsRoomServer implements RoomServer {
    private static final int MAX_MESSAGE_BYTES = 128 * 1024;
    private static final int MAX_REQUEST_BYTES = 1024;

    private final Services services;
    private final Settings settings;

    @Activate
    public WsRoomServer(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    @Override
    public Running start(InetSocketAddress address) throws IOException {
        var door = new Door(services, settings.text(SERVER_WALLET));
        var rooms = new Rooms();
        var loop =
                new MultiThreadIoEventLoopGroup(
                        1,
                        new DefaultThreadFactory("plinth-room", true),
                        NioIoHandler.newFactory());
        ChannelFuture bound =
                new ServerBootstrap()
                        .group(loop)
                        .channelFactory(NioServerSocketChannel::new)
                        .childOption(ChannelOption.SO_KEEPALIVE, true)
                        .childOption(
                                ChannelOption.WRITE_BUFFER_WATER_MARK,
                                new WriteBufferWaterMark(0, Member.MAX_UNSENT_BYTES))
                        .childHandler(
                                new ChannelInitializer<>() {
                                    @Override
                                    protected void initChannel(Channel channel) {
                                        serve(channel, new Member(channel, door, rooms));
                                    }
                                })
                        .bind(address)
                        .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            stop(loop);
            throw new IOException(
                    "cannot listen on TCP %s: %s"
                            .formatted(RoomServer.authority(address), bound.cause().getMessage()),
                    bound.cause());
        }
        return new Listening(
                loop,
                new InetSocketAddress(
                        address.getAddress(),
                        ((InetSocketAddress) bound.channel().localAddress()).getPort()));
    }

    private static void serve(Channel channel, Member member) {
        channel.pipeline()
                .addLast(
                        new FlushConsolidationHandler(
                                FlushConsolidationHandler.DEFAULT_EXPLICIT_FLUSH_AFTER_FLUSHES,
                                /* consolidateWhenNoReadInProgress= */ true),
                        new HttpServerCodec(),
                        new HttpObjectAggregator(MAX_REQUEST_BYTES),
                        new WebSocketServerProtocolHandler(
                                WebSocketServerProtocolConfig.newBuilder()
                                        .websocketPath("/")
                                        .checkStartsWith(true)
                                        .subprotocols(WsRoomTransport.SUBPROTOCOL)
                                        .maxFramePayloadLength(MAX_MESSAGE_BYTES)
                                        .forceCloseTimeoutMillis(TimeUnit.SECONDS.toMillis(1))
                                        .build()),
                        new WebSocketFrameAggregator(MAX_MESSAGE_BYTES),
                        member);
    }

    private static void stop(EventLoopGroup loop) {
        var _ = loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    private record Listening(EventLoopGroup loop, InetSocketAddress address) implements Running {
        @Override
        public int port() {
            return address.getPort();
        }

        @Override
        public String option() {
            return "--comms "
                    + WsRoomTransport.NAME
                    + ":ws://"
                    + RoomServer.authority(address)
                    + "/room";
        }

        @Override
        public void close() {
            stop(loop);
        }
    }
}
