package dev.plinth.pulse.client;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.engine.Failures;
import dev.plinth.pulse.enet.Host;
import dev.plinth.pulse.enet.SharedLoop;
import dev.plinth.pulse.wire.Farewell;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs one {@link Conversation} on the shared loop, once the slow steps are done on their own
 * thread.
 */
final class PulseLink implements Link {
    private static final long TICK_MILLIS = 250;

    private final SharedLoop shared;
    private final EventLoop loop;
    private final Ticket ticket;
    private final RoomListener listener;

    // The loop's thread only.
    private @Nullable Host host;
    private @Nullable Conversation conversation;
    private boolean closed;

    private PulseLink(SharedLoop shared, Ticket ticket, RoomListener listener) {
        this.shared = shared;
        this.ticket = ticket;
        this.listener = listener;
        loop = shared.hold();
    }

    static PulseLink open(
            SharedLoop shared, Ticket ticket, RoomListener listener, boolean offline) {
        var link = new PulseLink(shared, ticket, listener);
        // The link may be closed meanwhile, so the thread holds the loop too.
        var _ = shared.hold();
        Thread.ofVirtual().name("plinth-pulse-login").start(() -> link.prepare(offline));
        return link;
    }

    @Override
    public void send(Packet packet, boolean reliable, List<String> recipients) {
        loop.execute(
                () -> {
                    if (conversation != null && host != null) {
                        conversation.send(packet);
                        host.flush();
                    }
                });
    }

    @Override
    public void close() {
        loop.execute(
                () -> {
                    closed = true;
                    if (host == null) {
                        shared.release();
                    } else {
                        host.close(Farewell.GRACEFUL.code());
                        var _ = host.closed().addListener(_ -> shared.release());
                    }
                });
    }

    private void prepare(boolean offline) {
        try {
            InetSocketAddress server = Endpoint.resolve(ticket.address(), offline);
            ByteString login = sign();
            loop.submit(() -> connect(server, login)).get();
        } catch (IOException e) {
            listener.lost(String.valueOf(e.getMessage()), Duration.ZERO);
        } catch (ExecutionException e) {
            listener.lost(String.valueOf(Failures.unwrap(e).getMessage()), Duration.ZERO);
        } catch (InterruptedException _) {
            listener.lost("the login was interrupted", Duration.ZERO);
        } finally {
            shared.release();
        }
    }

    /** Anew for each attempt, since a server takes a repeated timestamp for a replay. */
    private ByteString sign() throws ExecutionException, InterruptedException {
        var headers = JsonNodeFactory.instance.objectNode();
        ticket.identity()
                .signRequest("connect", "/", Map.of())
                .toCompletableFuture()
                .get()
                .forEach(headers::put);
        return ByteString.copyFromUtf8(headers.toString());
    }

    private void connect(InetSocketAddress server, ByteString login) {
        if (closed) {
            return;
        }
        host =
                Host.call(
                        loop,
                        server,
                        peer -> conversation = new Conversation(peer, ticket, login, listener));
        Future<?> ticks =
                loop.scheduleWithFixedDelay(
                        this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        var _ = host.closed().addListener(_ -> ticks.cancel(false));
    }

    private void tick() {
        if (conversation != null) {
            conversation.tick();
        }
    }
}
