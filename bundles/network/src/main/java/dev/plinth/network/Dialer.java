package dev.plinth.network;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.net.Urls;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** Opens connections. It owns the network thread, which starts with the first of them. */
final class Dialer {
    /** How long one address may keep a host's other addresses waiting. */
    private static final int FALLBACK_MILLIS = 3000;

    private @Nullable EventLoopGroup loop;
    private boolean closed;

    static boolean isSecure(URI url) {
        return url.getScheme().equals("https") || url.getScheme().equals("wss");
    }

    /**
     * Blocks until there is a connection, with TLS if the URL asks for it. The channel reads
     * nothing until it is told to, and closes if the job fails.
     */
    Channel dial(URI url, Reach reach, Job<?> job, Optional<Duration> patience) throws IOException {
        int lastMillis =
                patience.map(time -> Math.clamp(time.toMillis(), 1, Integer.MAX_VALUE)).orElse(0);
        List<InetSocketAddress> addresses = reach.permitted(url, InetAddress::getAllByName);
        Throwable failure = null;
        for (InetSocketAddress address : addresses) {
            job.checkWanted();
            ChannelFuture attempt =
                    new Bootstrap()
                            .group(loop())
                            .channelFactory(NioSocketChannel::new)
                            .disableResolver()
                            .option(ChannelOption.AUTO_READ, false)
                            .option(ChannelOption.SO_KEEPALIVE, true)
                            .option(
                                    ChannelOption.CONNECT_TIMEOUT_MILLIS,
                                    address.equals(addresses.getLast())
                                            ? lastMillis
                                            : FALLBACK_MILLIS)
                            .handler(new ChannelInboundHandlerAdapter())
                            .connect(address);
            Channel channel = attempt.channel();
            job.closeOnFailure(channel);
            if (attempt.awaitUninterruptibly().isSuccess()) {
                if (isSecure(url)) {
                    channel.pipeline().addLast(tls(url));
                }
                return channel;
            }
            failure = failure == null ? attempt.cause() : failure;
        }
        throw new IOException(
                "cannot connect to "
                        + url.getRawAuthority()
                        + ": "
                        + Job.describe(requireNonNull(failure)),
                failure);
    }

    synchronized void close() {
        closed = true;
        if (loop != null) {
            var _ = loop.shutdownGracefully(0, 1, TimeUnit.SECONDS);
        }
    }

    private synchronized EventLoopGroup loop() throws IOException {
        if (closed) {
            throw new IOException("the network bundle was stopped");
        }
        if (loop == null) {
            loop =
                    new MultiThreadIoEventLoopGroup(
                            1,
                            new DefaultThreadFactory("plinth-network", true),
                            NioIoHandler.newFactory());
        }
        return loop;
    }

    private static SslHandler tls(URI url) throws IOException {
        SSLEngine engine;
        try {
            engine = SSLContext.getDefault().createSSLEngine(Urls.host(url), Urls.port(url));
        } catch (NoSuchAlgorithmException e) {
            throw new IOException("TLS is unavailable: " + Job.describe(e), e);
        }
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        var handler = new SslHandler(engine);
        // The job's own timeout covers the handshake.
        handler.setHandshakeTimeoutMillis(0);
        return handler;
    }
}
