package dev.plinth.host.realm;

import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Services;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The installed room servers, started when the first scene on disk needs them. The ws-room's stays
 * on loopback: servers join it there, and clients through the host's own port.
 */
public final class Rooms implements AutoCloseable {
    private static final String WS_ROOM = "--comms ws-room:";
    private static final String PULSE = "--pulse ";

    private final Services services;
    private final InetSocketAddress address;
    private final boolean withPulse;
    private final List<RoomServer.Running> running = new CopyOnWriteArrayList<>();

    public Rooms(Services services, InetSocketAddress address, boolean withPulse) {
        this.services = services;
        this.address = address;
        this.withPulse = withPulse;
    }

    /** Main thread only. */
    public void open() throws IOException {
        if (!running.isEmpty()) {
            return;
        }
        try {
            for (RoomServer server : services.all(RoomServer.class)) {
                // Only a running server tells which kind it is.
                RoomServer.Running trial =
                        server.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                if (trial.option().startsWith(WS_ROOM)) {
                    running.add(trial);
                    continue;
                }
                trial.close();
                if (withPulse && trial.option().startsWith(PULSE)) {
                    running.add(server.start(address));
                }
            }
            if (wsRoom().isEmpty()) {
                throw new IOException("no installed bundle provides a ws-room's server");
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    public Optional<InetSocketAddress> wsRoom() {
        return find(WS_ROOM)
                .map(
                        server ->
                                new InetSocketAddress(
                                        InetAddress.getLoopbackAddress(), server.port()));
    }

    /** {@code HOST:PORT}. */
    public Optional<String> pulse() {
        return find(PULSE).map(server -> server.option().substring(PULSE.length()));
    }

    private Optional<RoomServer.Running> find(String option) {
        return running.stream().filter(server -> server.option().startsWith(option)).findFirst();
    }

    @Override
    public void close() {
        running.forEach(RoomServer.Running::close);
        running.clear();
    }
}
