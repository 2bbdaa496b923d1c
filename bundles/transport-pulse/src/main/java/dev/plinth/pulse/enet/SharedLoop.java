package dev.plinth.pulse.enet;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One thread for any number of sockets, which runs for as long as someone holds it. Thread-safe.
 */
public final class SharedLoop {
    private final String name;
    private @Nullable EventLoopGroup group;
    private int holders;

    public SharedLoop(String name) {
        this.name = name;
    }

    public synchronized EventLoop hold() {
        if (group == null) {
            group =
                    new MultiThreadIoEventLoopGroup(
                            1, new DefaultThreadFactory(name, true), NioIoHandler.newFactory());
        }
        holders++;
        return group.next();
    }

    /**
     * Waits up to a second for the tasks given so far, such as goodbyes before the process ends.
     */
    public void drain() {
        Future<?> done;
        synchronized (this) {
            if (group == null) {
                return;
            }
            done = group.submit(() -> {});
        }
        var _ = done.awaitUninterruptibly(1, TimeUnit.SECONDS);
    }

    public synchronized void release() {
        if (--holders == 0 && group != null) {
            var _ = group.shutdownGracefully(0, 1, TimeUnit.SECONDS);
            group = null;
        }
    }
}
