package dev.plinth.pulse.enet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.pulse.enet.Body.Connect;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A client and a server, joined by a simulated network on a simulated clock. */
public final class Wire {
    private static final int STEP_MILLIS = 10;

    private final Random random;
    private final Peer client;
    private final Function<Peer, PeerListener> serverListener;
    private final Queue<Flight> flights =
            new PriorityQueue<>(
                    Comparator.comparingLong(Flight::due).thenComparingLong(Flight::number));
    private Peer server;
    private long now;
    private long sent;
    private double loss;
    private int delay;
    private int jitter;
    private UnaryOperator<byte[]> tamper = UnaryOperator.identity();

    private record Flight(long due, long number, boolean toServer, ByteBuf bytes) {}

    public Wire(
            long seed,
            Function<Peer, PeerListener> clientListener,
            Function<Peer, PeerListener> serverListener) {
        random = new Random(seed);
        client = Peer.call(random.nextInt(), clientListener);
        this.serverListener = serverListener;
    }

    /** A tenth is lost, and the rest takes 100 to 200 ms and so is reordered. */
    public Wire poor() {
        loss = 0.1;
        delay = 100;
        jitter = 100;
        return this;
    }

    void cut() {
        loss = 1;
    }

    void tamper(UnaryOperator<byte[]> change) {
        tamper = change;
    }

    public long now() {
        return now;
    }

    public void run(long millis) {
        for (long end = now + millis; now < end; now += STEP_MILLIS) {
            client.flush(now, datagram -> launch(datagram, true));
            if (server != null) {
                server.flush(now, datagram -> launch(datagram, false));
            }
            while (!flights.isEmpty() && flights.element().due() <= now) {
                Flight flight = flights.remove();
                Datagram.read(flight.bytes())
                        .ifPresent(datagram -> land(datagram, flight.toServer()));
            }
        }
    }

    private void launch(Datagram datagram, boolean toServer) {
        byte[] bytes = ByteBufUtil.getBytes(datagram.bytes());
        assertThat(bytes.length).isLessThanOrEqualTo(1280);
        assertThat(datagram.commands()).hasSizeBetween(1, 32);
        if (random.nextDouble() >= loss) {
            flights.add(
                    new Flight(
                            now + delay + random.nextInt(jitter + 1),
                            sent++,
                            toServer,
                            Unpooled.wrappedBuffer(tamper.apply(bytes))));
        }
    }

    private void land(Datagram datagram, boolean toServer) {
        if (!toServer) {
            client.receive(datagram, now);
        } else if (server != null) {
            server.receive(datagram, now);
        } else if (datagram.commands().getFirst().body() instanceof Connect connect) {
            server = Peer.answer(connect.terms(), 7, serverListener);
        }
    }
}
