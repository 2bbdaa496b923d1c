package dev.plinth.api.comms;

import dev.plinth.api.engine.Services;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Runs the installed {@link RoomServer}s through swaps of their bundles. A stopped bundle can load
 * no more classes, so its server gives way to its successor's, and clients join that anew. Main
 * thread only, but for {@link #running}.
 */
public final class RoomServers implements AutoCloseable {
    private final Services services;
    private final Starter starter;
    private final Map<RoomServer, Started> started = new LinkedHashMap<>();
    private final List<RoomServer.Running> running = new CopyOnWriteArrayList<>();

    /** Says where each server listens. */
    @FunctionalInterface
    @ConsumerType
    public interface Starter {
        /** Starts it, on the port that its predecessor had, or returns empty to do without it. */
        Optional<RoomServer.Running> start(RoomServer server) throws IOException;
    }

    private record Started(Optional<RoomServer.Running> server, Runnable release) {}

    /** Starts nothing yet. */
    public RoomServers(Services services, Starter starter) {
        this.services = services;
        this.starter = starter;
    }

    /**
     * Stops the servers whose provider has gone, and starts those of new ones. Call it several
     * times a second.
     *
     * @throws IOException the starter's; that provider is not tried again
     */
    public void update() throws IOException {
        List<RoomServer> installed = services.all(RoomServer.class);
        keepOnly(installed);
        for (RoomServer provider : installed) {
            if (!started.containsKey(provider)) {
                Runnable release = services.hold(RoomServer.class, provider);
                Optional<RoomServer.Running> server = Optional.empty();
                try {
                    server = starter.start(provider);
                } finally {
                    started.put(provider, new Started(server, release));
                    server.ifPresent(running::add);
                }
            }
        }
    }

    /** Those that listen. Any thread. */
    public List<RoomServer.Running> running() {
        return List.copyOf(running);
    }

    @Override
    public void close() {
        keepOnly(List.of());
    }

    private void keepOnly(List<RoomServer> providers) {
        Map.copyOf(started)
                .forEach(
                        (provider, former) -> {
                            if (!providers.contains(provider)) {
                                started.remove(provider);
                                former.server.ifPresent(running::remove);
                                former.server.ifPresent(RoomServer.Running::close);
                                former.release.run();
                            }
                        });
    }
}
