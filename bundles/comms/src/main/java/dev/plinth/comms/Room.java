package dev.plinth.comms;

import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.comms.RoomPlan.Use;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stays in one planned room, through lost links, redirections and swaps of its transport. */
final class Room {
    private static final double CONNECT_SECONDS = 15;
    private static final double FIRST_PAUSE_SECONDS = 0.5;
    private static final double LONGEST_PAUSE_SECONDS = 30;

    /** A link that lasted this long has ended the failures in a row. */
    private static final double STEADY_SECONDS = 10;

    private static final double OVERLAP_SECONDS = 0.5;
    private static final int MAX_REDIRECTIONS = 4;

    private final RoomPlan plan;
    private final Host host;
    private final Clock clock;
    private final RoomLog log;
    private final Set<String> members = new HashSet<>();

    /** The links that find the room, and last the one to the room itself. */
    private final List<Connection> chain = new ArrayList<>();

    /** Still heard while its successor connects, so that a swap loses no message. */
    private @Nullable Connection predecessor;

    private Adapter adapter;
    private Optional<Adapter> fallback;
    private State state = State.WAITING;
    private double since;
    private double overlapEnds;
    private double nextAttempt;
    private int failures;

    /** The transport for want of which the last attempt failed, if that is why. */
    private String missing = "";

    private enum State {
        WAITING,
        CONNECTING,
        CONNECTED,
        ENDED
    }

    /** What a room needs of its participant. */
    interface Host {
        List<Transport> transports();

        /** Keeps its bundle running through a swap, until the returned action runs. */
        Runnable hold(Transport transport);

        /** Empty while there is no network bundle. */
        Optional<Ticket> ticket(RoomPlan plan);

        void connected(Room room);

        void joined(Room room, String peer);

        /** Says also whether the room itself went, rather than the peer. */
        void left(Room room, String peer, boolean cutOff);

        void received(Room room, String peer, Packet packet);
    }

    Room(RoomPlan plan, Host host, Clock clock, RoomLog log) {
        this.plan = plan;
        this.host = host;
        this.clock = clock;
        this.log = log;
        adapter = plan.adapter();
        fallback = plan.fallback();
    }

    RoomPlan plan() {
        return plan;
    }

    boolean isPulse() {
        return plan.use() == Use.PULSE;
    }

    boolean canSend() {
        return state == State.CONNECTED;
    }

    /** True through a swap too. */
    boolean joined() {
        return canSend() || predecessor != null;
    }

    boolean hasFailed() {
        return failures > 0 || state == State.ENDED;
    }

    boolean has(String peer) {
        return members.contains(peer);
    }

    void send(Packet packet, boolean reliable, List<String> recipients) {
        if (canSend()) {
            chain.getLast().send(packet, reliable, recipients);
        }
    }

    List<VideoTracksActiveStreamsData> videoStreams() {
        return canSend() ? chain.getLast().videoStreams() : List.of();
    }

    void update() {
        if (chain.stream().anyMatch(link -> !host.transports().contains(link.transport()))) {
            retire(0);
            open(adapter);
        } else if (state == State.WAITING && clock.real() >= nextAttempt) {
            open(adapter);
        }
        boolean overlapping = predecessorIsStillSpeaking();
        hearPredecessor();
        if (overlapping) {
            return;
        }
        for (int i = 0; i < chain.size(); i++) {
            Connection link = chain.get(i);
            for (Connection.Event event : link.drain()) {
                if (chain.contains(link)) {
                    handle(link, event);
                }
            }
        }
        if (state == State.CONNECTING && clock.real() - since > CONNECT_SECONDS) {
            fail("no answer came in " + (int) CONNECT_SECONDS + " s", Duration.ZERO);
        }
    }

    /** Tries again at once, since the missing transport may have come. */
    void transportsChanged() {
        if (chain.isEmpty()
                && host.transports().stream().map(Transport::name).anyMatch(missing::equals)) {
            nextAttempt = 0;
        }
    }

    void close() {
        disconnect(false);
        state = State.ENDED;
    }

    private void open(Adapter target) {
        Optional<Transport> transport =
                host.transports().stream()
                        .filter(candidate -> candidate.name().equals(target.transport()))
                        .findFirst();
        Optional<Ticket> ticket = host.ticket(plan);
        missing = transport.isEmpty() ? target.transport() : "";
        if (transport.isEmpty()) {
            fail(
                    "no installed bundle provides the transport \"" + target.transport() + "\"",
                    Duration.ZERO);
        } else if (ticket.isEmpty()) {
            fail("no network bundle is installed", Duration.ZERO);
        } else {
            state = State.CONNECTING;
            since = clock.real();
            chain.add(
                    new Connection(
                            transport.get(),
                            host.hold(transport.get()),
                            target,
                            ticket.get(),
                            clock));
        }
    }

    private void handle(Connection link, Connection.Event event) {
        switch (event) {
            case Connection.Redirected(String next) -> redirect(link, next);
            case Connection.Lost(String reason, Duration pause) -> fail(reason, pause);
            case Connection.Refused(String reason) -> refuse(reason);
            case Connection.Connected _ -> {
                if (link.equals(chain.getLast())) {
                    connect(link);
                }
            }
            default -> hear(event);
        }
    }

    private void hear(Connection.Event event) {
        if (event instanceof Connection.Received(String peer, Packet packet)) {
            host.received(this, peer, packet);
        } else if (event instanceof Connection.Joined(String peer)) {
            members.add(peer);
            host.joined(this, peer);
        } else if (event instanceof Connection.Left(String peer) && members.remove(peer)) {
            host.left(this, peer, false);
        }
    }

    /**
     * A server ends the older login as it admits the newer. What it sent to the older comes first,
     * though it may arrive later.
     */
    private boolean predecessorIsStillSpeaking() {
        if (predecessor == null
                || predecessor.ended()
                || chain.isEmpty()
                || !chain.getLast().admitted()) {
            overlapEnds = clock.real() + OVERLAP_SECONDS;
            return false;
        }
        return clock.real() < overlapEnds;
    }

    private void hearPredecessor() {
        if (predecessor != null) {
            predecessor.drain().forEach(this::hear);
        }
    }

    private void connect(Connection link) {
        closePredecessor();
        dismissMembers(false);
        state = State.CONNECTED;
        since = clock.real();
        fallback = Optional.empty();
        log.joined(plan, link.adapter());
        host.connected(this);
    }

    private void redirect(Connection from, String text) {
        int depth = chain.indexOf(from) + 1;
        Optional<Adapter> next = Adapter.parse(text).filter(found -> !found.isPulse());
        if (Adapter.isOffline(text)) {
            refuse("the server says that it has no room");
        } else if (next.isEmpty() || depth > MAX_REDIRECTIONS) {
            fail("the server named no usable room", Duration.ZERO);
        } else {
            retire(depth);
            open(next.get());
        }
    }

    /** Closes the links from this one on, but goes on hearing the room until another connects. */
    private void retire(int first) {
        if (canSend() && first < chain.size()) {
            predecessor = chain.removeLast();
        }
        while (chain.size() > first) {
            chain.removeLast().close();
        }
    }

    private void fail(String reason, Duration pause) {
        if (canSend() && clock.real() - since > STEADY_SECONDS) {
            failures = 0;
        }
        if (!fallBack(reason)) {
            log.failed(plan, adapter, reason, true);
            double backOff =
                    Math.min(LONGEST_PAUSE_SECONDS, Math.scalb(FIRST_PAUSE_SECONDS, failures++));
            // Jitter, or everyone whom a server dropped would come back in the same instant.
            nextAttempt =
                    clock.real()
                            + Math.max(pause.toMillis() / 1e3, backOff * (1 + Math.random() / 2));
        }
    }

    private void refuse(String reason) {
        if (!fallBack(reason)) {
            log.failed(plan, adapter, reason, false);
            state = State.ENDED;
        }
    }

    private boolean fallBack(String reason) {
        disconnect(true);
        state = State.WAITING;
        if (fallback.isEmpty()) {
            return false;
        }
        log.fellBack(adapter, fallback.get(), reason);
        adapter = fallback.get();
        fallback = Optional.empty();
        return true;
    }

    private void disconnect(boolean cutOff) {
        closePredecessor();
        chain.reversed().forEach(Connection::close);
        chain.clear();
        dismissMembers(cutOff);
    }

    private void closePredecessor() {
        if (predecessor != null) {
            predecessor.close();
            hearPredecessor();
            predecessor = null;
        }
    }

    private void dismissMembers(boolean cutOff) {
        members.forEach(peer -> host.left(this, peer, cutOff));
        members.clear();
    }
}
