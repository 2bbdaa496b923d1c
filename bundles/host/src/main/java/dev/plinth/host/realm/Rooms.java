package dev.plinth.host.realm;

import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.comms.RoomServers;
import dev.plinth.api.engine.Services;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The installed room servers, started when the first scene on disk needs them. The ws-room's stays
 * on loopback: servers join it there, and clients through the host's own port.
 */
public final class Rooms implements AutoCloseable {
    private static final String WS_ROOM = "--comms ws-room:";
    private static final String PULSE = "--pulse ";
    private static final InetSocketAddress ANY_LOOPBACK_PORT =
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    private final RoomServers servers;
    private final boolean withPulse;

    /** By kind. A server's successor takes its port, which servers and clients have been told. */
    private final Map<String, InetSocketAddress> addresses = new ConcurrentHashMap<>();

    private volatile Optional<String> pulse = Optional.empty();
    private volatile boolean open;

    public Rooms(Services services, InetSocketAddress address, boolean withPulse) {
        this.withPulse = withPulse;
        servers = new RoomServers(services, this::start);
        addresses.put(WS_ROOM, ANY_LOOPBACK_PORT);
        addresses.put(PULSE, address);
    }

    /** Main thread only. */
    public void open() throws IOException {
        if (open) {
            return;
        }
        try {
            servers.update();
            if (!runs(WS_ROOM)) {
                throw new IOException("no installed bundle provides a ws-room's server");
            }
            open = true;
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Main thread only. */
    public void followSwaps() {
        try {
            if (open) {
                servers.update();
            }
        } catch (IOException e) {
            LOG.error("A swapped room server did not start: {}", e.getMessage());
        }
    }

    private Optional<RoomServer.Running> start(RoomServer server) throws IOException {
        // Only a running server tells which kind it is.
        String kind;
        try (RoomServer.Running trial = server.start(ANY_LOOPBACK_PORT)) {
            kind =
                    trial.option().startsWith(PULSE) && withPulse
                            ? PULSE
                            : trial.option().startsWith(WS_ROOM) ? WS_ROOM : "";
        }
        InetSocketAddress address = addresses.get(kind);
        if (address == null || runs(kind)) {
            return Optional.empty();
        }
        RoomServer.Running running = server.start(address);
        addresses.put(kind, new InetSocketAddress(address.getAddress(), running.port()));
        if (kind.equals(PULSE)) {
            pulse = Optional.of(running.option().substring(PULSE.length()));
        }
        return Optional.of(running);
    }

    private boolean runs(String kind) {
        return servers.running().stream().anyMatch(server -> server.option().startsWith(kind));
    }

    public Optional<InetSocketAddress> wsRoom() {
        return Optional.ofNullable(addresses.get(WS_ROOM)).filter(_ -> open);
    }

    /** {@code HOST:PORT}. */
    public Optional<String> pulse() {
        return pulse.filter(_ -> open);
    }

    @Override
    public void close() {
        open = false;
        servers.close();
    }
}
