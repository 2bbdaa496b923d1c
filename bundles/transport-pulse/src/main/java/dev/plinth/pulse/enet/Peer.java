package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;
import dev.plinth.pulse.enet.Body.Ack;
import dev.plinth.pulse.enet.Body.Connect;
import dev.plinth.pulse.enet.Body.Disconnect;
import dev.plinth.pulse.enet.Body.Fragment;
import dev.plinth.pulse.enet.Body.Ping;
import dev.plinth.pulse.enet.Body.Reliable;
import dev.plinth.pulse.enet.Body.Terms;
import dev.plinth.pulse.enet.Body.Throttle;
import dev.plinth.pulse.enet.Body.Unreliable;
import dev.plinth.pulse.enet.Body.Unused;
import dev.plinth.pulse.enet.Body.Verify;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Either end of one connection. It has no socket and no clock: it is given datagrams and
 * milliseconds. Its socket's thread only.
 */
public final class Peer {
    /** Pulse's limit on a message. */
    public static final int MAX_PACKET_BYTES = 4096;

    private static final int CHANNELS = 3;
    private static final int SMALLEST_MTU = 576;
    private static final int ANY_SESSION = 0xff;
    private static final Throttle USUAL_THROTTLE = new Throttle(5000, 2, 2);
    private static final long PING_MILLIS = 250;
    private static final long MAX_UNSENT_BYTES = 1 << 20;

    private final Outflow control = new Outflow(Command.CONTROL_CHANNEL);
    private final List<Outflow> outflows =
            IntStream.range(0, CHANNELS).mapToObj(Outflow::new).toList();
    private final List<Inflow> inflows =
            IntStream.range(0, CHANNELS).mapToObj(_ -> new Inflow(this::deliver)).toList();
    private final Resender resender = new Resender();

    /** Acks and unreliable packets, which are sent once. */
    private final List<Command> once = new ArrayList<>();

    private final int connectId;
    private final PeerListener listener;
    private State state;
    private int remoteId = Datagram.UNASSIGNED;
    private int incomingSession;
    private int outgoingSession;
    private int mtu = Datagram.MTU;
    private long lastAck;

    private enum State {
        CALLING(5_000),
        ANSWERING(5_000),
        OPEN(30_000),
        LEAVING(2_000),
        ENDED(0);

        /** For how long an ack is waited for. */
        final long patience;

        State(long patience) {
            this.patience = patience;
        }
    }

    private Peer(State state, int connectId, Function<Peer, PeerListener> listeners) {
        this.state = state;
        this.connectId = connectId;
        listener = listeners.apply(this);
    }

    static Peer call(int connectId, Function<Peer, PeerListener> listeners) {
        var peer = new Peer(State.CALLING, connectId, listeners);
        peer.tell(
                new Connect(
                        new Terms(
                                0,
                                ANY_SESSION,
                                ANY_SESSION,
                                Datagram.MTU,
                                Resender.WINDOW_BYTES,
                                CHANNELS,
                                USUAL_THROTTLE,
                                connectId)));
        return peer;
    }

    /** Whether a call has the channels that Pulse needs, and an id that can be answered. */
    static boolean acceptable(Terms terms) {
        return terms.channels() >= CHANNELS && terms.peerId() < Datagram.UNASSIGNED;
    }

    static Peer answer(Terms asked, int id, Function<Peer, PeerListener> listeners) {
        var peer = new Peer(State.ANSWERING, asked.connectId(), listeners);
        // The next sessions, so that what is left of the caller's last connection is not taken.
        peer.adopt(asked, asked.outgoingSession() + 1, asked.incomingSession() + 1);
        peer.tell(
                new Verify(
                        new Terms(
                                id,
                                peer.outgoingSession,
                                peer.incomingSession,
                                peer.mtu,
                                Resender.WINDOW_BYTES,
                                CHANNELS,
                                asked.throttle(),
                                asked.connectId())));
        return peer;
    }

    /**
     * Does nothing unless the connection is open.
     *
     * @param packet at most {@link #MAX_PACKET_BYTES}
     */
    public void send(int channel, ByteString packet, boolean reliable) {
        if (packet.size() > MAX_PACKET_BYTES) {
            throw new IllegalArgumentException("a packet of " + packet.size() + " bytes");
        }
        if (state == State.OPEN) {
            for (Command command : outflows.get(channel).commands(packet, reliable, mtu)) {
                if (command.wantsAck()) {
                    resender.add(command);
                } else {
                    once.add(command);
                }
            }
        }
    }

    /** Drops what has not been sent, and says goodbye. The listener hears no more. */
    public void disconnect(int reason) {
        if (state == State.OPEN) {
            state = State.LEAVING;
            resender.clear();
            tell(new Disconnect(reason));
        } else if (state != State.LEAVING) {
            state = State.ENDED;
        }
    }

    boolean ended() {
        return state == State.ENDED;
    }

    int connectId() {
        return connectId;
    }

    void fail(String reason) {
        end(() -> listener.lost(reason));
    }

    void receive(Datagram datagram, long now) {
        if (state != State.CALLING && datagram.session() != incomingSession) {
            return;
        }
        try {
            for (Command command : datagram.commands()) {
                if (state != State.ENDED && obey(command, now) && command.wantsAck()) {
                    datagram.sentTime().ifPresent(time -> acknowledge(command, time));
                }
            }
        } catch (ProtocolException e) {
            fail(String.valueOf(e.getMessage()));
        }
    }

    /** Gives the datagrams that are due. Call it often, and once more after the end. */
    void flush(long now, Consumer<Datagram> out) {
        if (resender.silence(now) > state.patience) {
            fail("no answer came in " + state.patience / 1000 + " s");
        } else if (resender.bytes() > MAX_UNSENT_BYTES) {
            fail("the other end fell too far behind");
        } else if (state == State.OPEN && resender.bytes() == 0 && now - lastAck >= PING_MILLIS) {
            tell(new Ping());
        }
        // Acks go first: a server hears nothing before the ack of its answer.
        var due = new ArrayList<Command>();
        once.stream().filter(command -> command.body() instanceof Ack).forEach(due::add);
        resender.takeDue(now, due::add);
        once.stream().filter(command -> !(command.body() instanceof Ack)).forEach(due::add);
        once.clear();
        pack(due, now, out);
    }

    private void pack(List<Command> commands, long now, Consumer<Datagram> out) {
        for (int from = 0, to = 0; from < commands.size(); from = to) {
            int size = Datagram.HEADER_BYTES;
            while (to < commands.size()
                    && to - from < Datagram.MAX_COMMANDS
                    && size + commands.get(to).size() <= mtu) {
                size += commands.get(to++).size();
            }
            List<Command> batch = commands.subList(from, to);
            OptionalInt sentTime =
                    batch.stream().anyMatch(Command::wantsAck)
                            ? OptionalInt.of((int) now & 0xffff)
                            : OptionalInt.empty();
            out.accept(new Datagram(remoteId, outgoingSession, sentTime, batch));
        }
    }

    /** Returns whether the command was taken, and so need not come again. */
    private boolean obey(Command command, long now) throws ProtocolException {
        return switch (command.body()) {
            case Ack ack -> {
                hearAck(command.channel(), ack, now);
                yield true;
            }
            case Verify(Terms terms) -> hearAnswer(terms, now);
            case Disconnect(int reason) -> {
                end(() -> listener.disconnected(reason));
                yield true;
            }
            case Ping _, Unused _ -> state == State.OPEN;
            case Reliable _, Unreliable _, Fragment _ ->
                    state == State.OPEN
                            && command.channel() < CHANNELS
                            && inflows.get(command.channel()).take(command);
            case Connect _ -> false;
        };
    }

    private void hearAck(int channel, Ack ack, long now) {
        // A call is ended by its answer alone.
        if (state == State.CALLING || !resender.acknowledge(channel, ack.sequence())) {
            return;
        }
        lastAck = now;
        resender.measure(Math.min((now - ack.sentTime()) & 0xffff, State.CALLING.patience));
        if (state == State.ANSWERING) {
            state = State.OPEN;
            listener.connected();
        } else if (state == State.LEAVING) {
            state = State.ENDED;
        }
    }

    private boolean hearAnswer(Terms terms, long now) throws ProtocolException {
        if (terms.connectId() != connectId || state == State.ANSWERING) {
            return false;
        }
        if (state == State.CALLING) {
            if (!acceptable(terms)) {
                throw new ProtocolException("the server has too few channels for Pulse");
            }
            adopt(terms, terms.incomingSession(), terms.outgoingSession());
            resender.clear();
            lastAck = now;
            state = State.OPEN;
            listener.connected();
        }
        return true;
    }

    private void adopt(Terms terms, int incoming, int outgoing) {
        remoteId = terms.peerId();
        incomingSession = incoming & 3;
        outgoingSession = outgoing & 3;
        mtu = Math.clamp(terms.mtu(), SMALLEST_MTU, Datagram.MTU);
    }

    private void acknowledge(Command command, int sentTime) {
        once.add(
                new Command(
                        command.channel(),
                        command.sequence(),
                        false,
                        new Ack(command.sequence(), sentTime)));
    }

    private void tell(Body body) {
        resender.add(control.numbered(body));
    }

    private void deliver(ByteString packet) {
        if (state == State.OPEN) {
            listener.received(packet);
        }
    }

    private void end(Runnable notice) {
        boolean listening = state != State.LEAVING && state != State.ENDED;
        state = State.ENDED;
        resender.clear();
        if (listening) {
            notice.run();
        }
    }
}
