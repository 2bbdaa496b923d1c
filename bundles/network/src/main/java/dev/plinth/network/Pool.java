package dev.plinth.network;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.ReferenceCountUtil;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** One client's open connections that wait for another request. Thread-safe. */
final class Pool {
    private static final int IDLE_SECONDS = 20;

    private final int capacity;
    private final Deque<Idle> idle = new ArrayDeque<>();

    /** A connection serves only requests under the rules by which it was dialled. */
    private record Idle(String origin, Reach reach, Channel channel) {}

    Pool(int capacity) {
        this.capacity = capacity;
    }

    boolean keepsAny() {
        return capacity > 0;
    }

    /** The connection that was used last, and so is the least likely to have been dropped. */
    synchronized Optional<Channel> take(URI url, Reach reach) {
        String origin = originOf(url);
        idle.removeIf(entry -> !entry.channel().isActive());
        Optional<Idle> found =
                idle.stream()
                        .filter(
                                entry ->
                                        entry.origin().equals(origin)
                                                && entry.reach().equals(reach))
                        .findFirst();
        found.ifPresent(idle::remove);
        return found.map(Idle::channel);
    }

    /** Keeps a connection whose last handler has read a whole response. */
    synchronized void put(URI url, Reach reach, Channel channel) {
        channel.eventLoop().execute(() -> Fetch.listen(channel, new Watch()));
        idle.addFirst(new Idle(originOf(url), reach, channel));
        if (idle.size() > capacity) {
            var _ = idle.removeLast().channel().close();
        }
    }

    private static String originOf(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority();
    }

    /** Closes an idle connection when its time is up, or if anything happens on it. */
    private static final class Watch extends ReadTimeoutHandler {
        Watch() {
            super(IDLE_SECONDS);
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            ReferenceCountUtil.release(message);
            readTimedOut(context);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            readTimedOut(context);
        }

        @Override
        protected void readTimedOut(ChannelHandlerContext context) {
            var _ = context.close();
        }
    }
}
