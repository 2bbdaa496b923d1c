package dev.plinth.comms;

import static java.util.Objects.requireNonNull;

import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.text.Letters;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One link, and what it has heard since the last frame. Floods and unknown senders are dropped
 * here, on the transport's thread, so that they cost the frame nothing.
 */
final class Connection implements RoomListener {
    static final int MAX_PEERS = 1024;

    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final Pattern ADDRESS = Pattern.compile("0x[0-9a-f]{40}");
    private static final int MAX_PACKET_BYTES = 64 * 1024;
    private static final int MAX_WAITING = 1 << 16;
    private static final int MAX_WAITING_BYTES = 32 << 20;

    /** Gives a closed link the time to say goodbye that {@link Link#close} promises. */
    private static final Executor AFTER_GOODBYE =
            CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS);

    private final Transport transport;
    private final Runnable release;
    private final Adapter adapter;
    private final String self;
    private final Clock clock;
    private final Map<String, Sender> senders = new HashMap<>();
    private List<Event> waiting = new ArrayList<>();
    private long waitingBytes;
    private boolean admitted;
    private boolean ended;
    private @Nullable Link link;

    sealed interface Event {}

    record Connected() implements Event {}

    record Joined(String peer) implements Event {}

    record Left(String peer) implements Event {}

    record Received(String peer, Packet packet) implements Event {}

    record Redirected(String adapter) implements Event {}

    record Lost(String reason, Duration pause) implements Event {}

    record Refused(String reason) implements Event {}

    private static final class Sender {
        final String address;
        final Allowance allowance;
        boolean reported;

        Sender(String address) {
            this.address = address;
            allowance = Allowance.toReceive(address);
        }
    }

    Connection(Transport transport, Runnable release, Adapter adapter, Ticket ticket, Clock clock) {
        this.transport = transport;
        this.release = release;
        this.adapter = adapter;
        this.clock = clock;
        self = ticket.self();
        guarded(() -> link = transport.open(ticket.to(adapter.address()), this));
    }

    Transport transport() {
        return transport;
    }

    Adapter adapter() {
        return adapter;
    }

    void send(Packet packet, boolean reliable, List<String> recipients) {
        guarded(() -> requireNonNull(link).send(packet, reliable, recipients));
    }

    List<VideoTracksActiveStreamsData> videoStreams() {
        var streams = new ArrayList<VideoTracksActiveStreamsData>();
        guarded(() -> streams.addAll(requireNonNull(link).videoStreams()));
        return streams;
    }

    void close() {
        synchronized (this) {
            ended = true;
        }
        Link open = link;
        link = null;
        if (open != null) {
            guarded(open::close);
        }
        AFTER_GOODBYE.execute(release);
    }

    /** A transport's fault ends its link, and not the frame. */
    private void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException | LinkageError fault) {
            lost("the transport failed with " + fault, Duration.ZERO);
        }
    }

    synchronized boolean ended() {
        return ended;
    }

    /** Whether the room has let us in, even if {@link #drain} has not said so yet. */
    synchronized boolean admitted() {
        return admitted;
    }

    synchronized List<Event> drain() {
        if (waiting.isEmpty()) {
            return List.of();
        }
        List<Event> events = waiting;
        waiting = new ArrayList<>();
        waitingBytes = 0;
        return events;
    }

    @Override
    public synchronized void connected() {
        admitted = true;
        add(new Connected());
    }

    @Override
    public synchronized void joined(String peer) {
        String address = Letters.lower(peer);
        boolean valid = ADDRESS.matcher(address).matches() || address.equals(Comms.SERVER);
        if (valid
                && !address.equals(self)
                && (senders.size() < MAX_PEERS || senders.containsKey(address))) {
            senders.computeIfAbsent(address, Sender::new);
            add(new Joined(address));
        }
    }

    @Override
    public synchronized void left(String peer) {
        Sender sender = senders.remove(Letters.lower(peer));
        if (sender != null) {
            add(new Left(sender.address));
        }
    }

    @Override
    public synchronized void received(String peer, Packet packet) {
        Sender sender = senders.get(Letters.lower(peer));
        int size = packet.getSerializedSize();
        if (sender == null || size > MAX_PACKET_BYTES) {
            return;
        }
        if (!sender.allowance.admits(packet, clock.fastest())) {
            if (!sender.reported) {
                sender.reported = true;
                LOG.warn("{} is sending too fast; the excess is dropped", sender.address);
            }
        } else if (waiting.size() < MAX_WAITING / 2 && waitingBytes < MAX_WAITING_BYTES) {
            waitingBytes += size;
            add(new Received(sender.address, packet));
        }
    }

    @Override
    public synchronized void redirected(String other) {
        add(new Redirected(other));
    }

    @Override
    public synchronized void lost(String reason, Duration wait) {
        end(new Lost(reason, wait));
    }

    @Override
    public synchronized void refused(String reason) {
        end(new Refused(reason));
    }

    private void add(Event event) {
        if (waiting.size() >= MAX_WAITING) {
            lost("the server sent more than could be kept", Duration.ZERO);
        } else if (!ended) {
            waiting.add(event);
        }
    }

    private void end(Event last) {
        if (!ended) {
            ended = true;
            waiting.add(last);
        }
    }
}
