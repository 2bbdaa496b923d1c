package dev.plinth.host.web;

import dev.plinth.api.comms.RoomServer;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Listens on one address, with a thread and a limit on connections of its own. */
public final class WebServer implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 4096;
    private static final int MAX_LINE_BYTES = 16 * 1024;
    private static final int MAX_HEADER_BYTES = 32 * 1024;
    private static final int MAX_BODY_BYTES = 1024 * 1024;
    private static final int STALL_SECONDS = 60;

    private final EventLoopGroup loop =
            new MultiThreadIoEventLoopGroup(
                    1, new DefaultThreadFactory("plinth-host", true), NioIoHandler.newFactory());
    private final InetSocketAddress address;
    private volatile Function<Request, Reply> routes =
            _ -> {
                throw new Refusal(503, "the host is starting");
            };
    private int connections;

    /**
     * Listens at once, and answers 503 until it has routes.
     *
     * @throws IOException with a message for the user
     */
    public WebServer(InetSocketAddress wanted) throws IOException {
        ChannelFuture bound =
                new ServerBootstrap()
                        .group(loop)
                        .channelFactory(NioServerSocketChannel::new)
                        .childOption(ChannelOption.SO_KEEPALIVE, true)
                        .childHandler(
                                new ChannelInitializer<>() {
                                    @Override
                                    protected void initChannel(Channel channel) {
                                        accept(channel);
                                    }
                                })
                        .bind(wanted)
                        .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            close();
            throw new IOException(
                    "the host cannot listen on "
                            + RoomServer.authority(wanted)
                            + ": "
                            + bound.cause().getMessage(),
                    bound.cause());
        }
        address =
                new InetSocketAddress(
                        wanted.getAddress(),
                        ((InetSocketAddress) bound.channel().localAddress()).getPort());
    }

    /** Routes may block, and throw a {@link Refusal}. */
    public void serve(Function<Request, Reply> answers) {
        routes = answers;
    }

    /** By which this machine reaches it, without a slash at the end. */
    public String url() {
        return "http://" + RoomServer.authority(address);
    }

    private void accept(Channel channel) {
        channel.closeFuture().addListener(_ -> connections--);
        if (++connections > MAX_CONNECTIONS) {
            var _ = channel.close();
            return;
        }
        channel.pipeline()
                .addLast(
                        new IdleStateHandler(true, 0, STALL_SECONDS, 0, TimeUnit.SECONDS),
                        new HttpServerCodec(
                                new HttpDecoderConfig()
                                        .setMaxInitialLineLength(MAX_LINE_BYTES)
                                        .setMaxHeaderSize(MAX_HEADER_BYTES)),
                        new HttpObjectAggregator(MAX_BODY_BYTES),
                        new Connection(channel, request -> routes.apply(request)));
    }

    @Override
    public void close() {
        var _ = loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
