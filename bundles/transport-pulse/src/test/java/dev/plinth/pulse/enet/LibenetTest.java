package dev.plinth.pulse.enet;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import io.netty.channel.EventLoop;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Debian's libenet vouches for the wire, as the client and as the server. */
class LibenetTest {
    /** Around the size at which a packet becomes fragments. */
    private static final List<ByteString> PACKETS =
            IntStream.of(1, 100, 1243, 1244, 1245, 1252, 1253, 1280, 2504, 4096, 7)
                    .mapToObj(
                            size ->
                                    ByteString.copyFromUtf8(
                                            (size + " bytes ").repeat(size).substring(0, size)))
                    .toList();

    private final SharedLoop shared = new SharedLoop("test");
    private final EventLoop loop = shared.hold();
    private final Libenet theirs = new Libenet();
    private final Ear ours = new Ear();

    @AfterEach
    void close() {
        theirs.close();
        shared.release();
    }

    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true", "false,false"})
    void packetsAndReasonsPassBothWays(boolean weServe, boolean weLeave) throws Exception {
        try (var _ = weServe ? serve() : call()) {
            await(() -> !ours.events.isEmpty() && !theirs.ear.events.isEmpty());

            // What Pulse has no use for must not hide the commands after it.
            theirs.send(2, PACKETS.getFirst(), Libenet.UNSEQUENCED);
            for (ByteString packet : PACKETS) {
                theirs.send(0, packet, Libenet.RELIABLE);
                loop.execute(() -> ours.peer.send(0, packet, true));
            }
            await(
                    () ->
                            ours.packets.size() >= PACKETS.size()
                                    && theirs.ear.packets.size() >= PACKETS.size());
            assertThat(List.of(ours.packets, theirs.ear.packets)).containsOnly(PACKETS);

            var lossy = ByteString.copyFromUtf8("lossy");
            await(
                    () -> {
                        theirs.send(1, lossy, Libenet.UNRELIABLE);
                        loop.execute(() -> ours.peer.send(1, lossy, false));
                        return ours.packets.contains(lossy) && theirs.ear.packets.contains(lossy);
                    });

            Ear told = weLeave ? theirs.ear : ours;
            if (weLeave) {
                loop.execute(() -> ours.peer.disconnect(17));
            } else {
                theirs.disconnect(17);
            }
            await(() -> told.events.size() > 1 && theirs.ear.events.size() > 1);
            assertThat(told.events).containsExactly("connected", "disconnected 17");
        }
    }

    private DialectRelay serve() throws Exception {
        var bound =
                Host.server(ours::of)
                        .bind(loop, new InetSocketAddress(DialectRelay.LOOPBACK, 0))
                        .sync();
        var relay =
                new DialectRelay(((InetSocketAddress) bound.channel().localAddress()).getPort());
        theirs.connect(relay.port());
        return relay;
    }

    private DialectRelay call() throws Exception {
        var relay = new DialectRelay(theirs.port());
        loop.submit(
                        () ->
                                Host.call(
                                        loop,
                                        new InetSocketAddress(DialectRelay.LOOPBACK, relay.port()),
                                        ours::of))
                .get();
        return relay;
    }

    private void await(BooleanSupplier done) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!done.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .as("%s %s", ours.events, theirs.ear.events)
                    .isPositive();
            theirs.service();
        }
    }
}
