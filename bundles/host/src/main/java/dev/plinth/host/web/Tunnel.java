package dev.plinth.host.web;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpRequestEncoder;
import java.net.InetSocketAddress;
import java.util.List;

/** One direction of a connection that is passed on to another server, at its reader's pace. */
final class Tunnel extends ChannelInboundHandlerAdapter {
    private final Channel other;

    private Tunnel(Channel other) {
        this.other = other;
    }

    /** Sends the request on, and from then on copies bytes both ways. */
    static void open(Channel client, FullHttpRequest request, InetSocketAddress server) {
        ChannelFuture connecting =
                new Bootstrap()
                        .group(client.eventLoop())
                        .channelFactory(NioSocketChannel::new)
                        .handler(new Tunnel(client))
                        .connect(server);
        Channel backend = connecting.channel();
        client.closeFuture()
                .addListener(
                        _ -> {
                            var _ = backend.close();
                        });
        connecting.addListener(
                connected -> {
                    if (!connected.isSuccess() || !client.isActive()) {
                        var _ = client.close();
                        return;
                    }
                    List.copyOf(client.pipeline().toMap().values())
                            .reversed()
                            .forEach(client.pipeline()::remove);
                    client.pipeline().addLast(new Tunnel(backend));
                    var encoder = new HttpRequestEncoder();
                    backend.pipeline().addFirst(encoder);
                    var _ = backend.writeAndFlush(request);
                    backend.pipeline().remove(encoder);
                });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        var _ = other.writeAndFlush(bytes);
        context.channel().config().setAutoRead(other.isWritable());
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        other.config().setAutoRead(context.channel().isWritable());
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        var _ = other.close();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        var _ = context.close();
    }
}
