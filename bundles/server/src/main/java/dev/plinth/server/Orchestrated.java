package dev.plinth.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Session;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.server.SceneServer;
import java.io.InputStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Serves the scenes that a parent process names on standard input. */
final class Orchestrated implements SceneServer.Duty {
    private static final int MAX_WAITING_ORDERS = 64;

    private final SceneServer.Orders orders;
    private final Services services;
    private final SceneFinder finder;
    private final Output output;
    private final BlockingQueue<Order> waiting = new ArrayBlockingQueue<>(MAX_WAITING_ORDERS);
    private final Map<String, Lodging> lodgings = new LinkedHashMap<>();
    private final Map<String, LogLines> logs = new ConcurrentHashMap<>();
    private final Cadence statuses = new Cadence(Duration.ofSeconds(5));
    private final Thread reader;
    private @Nullable Session session;

    Orchestrated(
            SceneServer.Orders orders,
            Services services,
            SceneFinder finder,
            InputStream input,
            Output output) {
        this.orders = orders;
        this.services = services;
        this.finder = finder;
        this.output = output;
        reader =
                Thread.ofPlatform()
                        .name("server input")
                        .daemon()
                        .unstarted(() -> read(new OrderReader(input)));
    }

    private void read(OrderReader lines) {
        try {
            Order order;
            do {
                order = lines.next();
                waiting.put(order);
            } while (!(order instanceof Order.End));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void begin(Session opened) {
        session = opened;
        opened.setFrameRate(Tenant.frameRate(orders.ticksPerSecond()));
        output.control(Output.object().put("type", "starting").put("realm", orders.realm()));
        reader.start();
    }

    @Override
    public OptionalInt afterFrame() {
        for (int i = 0; i < MAX_WAITING_ORDERS && !waiting.isEmpty(); i++) {
            switch (waiting.remove()) {
                case Order.Add add -> add(add);
                case Order.Remove(String scene) -> remove(scene);
                case Order.Status _ -> lodgings.values().forEach(Lodging::tellStatus);
                case Order.Renew renew -> renew(renew);
                case Order.Unreadable(Optional<String> scene, String problem) -> {
                    ObjectNode event = Output.object().put("type", "error");
                    scene.ifPresent(id -> event.put("scene", id));
                    output.control(event.put("error", problem));
                }
                case Order.End _ -> {
                    output.control(Output.object().put("type", "stdin-closed"));
                    return OptionalInt.of(Command.SUCCESS);
                }
            }
        }
        lodgings.values().forEach(Lodging::afterFrame);
        if (statuses.takeDue()) {
            lodgings.values().forEach(Lodging::tellStatus);
        }
        return OptionalInt.empty();
    }

    private void add(Order.Add order) {
        var events = new Events(output, order.scene());
        Optional<String> objection = objectionTo(order);
        if (objection.isPresent()) {
            events.tell("scene-failed", objection.get());
            return;
        }
        Lodging lodging = lodgings.get(order.scene());
        if (lodging == null || !lodging.canStayFor(order)) {
            evict(order.scene());
            var log = new LogLines(order.scene(), output);
            logs.put(order.scene(), log);
            lodging =
                    new Lodging(
                            order,
                            events,
                            log,
                            new Storage(services, orders.storage()),
                            new Lodging.House(
                                    Objects.requireNonNull(session),
                                    services,
                                    finder,
                                    orders.ticksPerSecond()));
            lodgings.put(order.scene(), lodging);
        }
        lodging.take(order);
    }

    private Optional<String> objectionTo(Order.Add order) {
        if (!order.urn().startsWith("urn:decentraland:entity:")) {
            return Optional.of("the urn must start with urn:decentraland:entity:");
        }
        if (orders.preview()) {
            return Optional.empty();
        }
        if (order.adapter().isEmpty()) {
            return Optional.of("an adapter is required, except with --preview");
        }
        // Any other would have the server sign what a stranger chooses.
        return order.adapter()
                .filter(adapter -> !adapter.startsWith("livekit:"))
                .map(_ -> "the adapter must start with livekit:, except with --preview");
    }

    private void remove(String scene) {
        evict(scene);
        new Events(output, scene).tell("scene-removed");
    }

    private void evict(String scene) {
        logs.remove(scene);
        Optional.ofNullable(lodgings.remove(scene)).ifPresent(Lodging::close);
    }

    private void renew(Order.Renew order) {
        Lodging lodging = lodgings.get(order.scene());
        if (lodging == null) {
            new Events(output, order.scene()).tell("error", "no such scene is served");
        } else {
            order.delegation().ifPresent(lodging::delegate);
        }
    }

    @Override
    public void write(Scene scene, Kind kind, String text) {
        Tenant.of(scene)
                .map(tenant -> logs.get(tenant.label()))
                .ifPresent(log -> log.write(kind, text));
    }

    @Override
    public void close() {
        reader.interrupt();
        output.close();
    }
}
