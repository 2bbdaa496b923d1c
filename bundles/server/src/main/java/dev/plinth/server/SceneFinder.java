package dev.plinth.server;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.server.SceneServer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the scenes that a server is to serve. Thread-safe; its methods block. */
final class SceneFinder {
    private static final Logger LOG = LoggerFactory.getLogger(SceneFinder.class);

    /** The SDK starts its server before it listens. */
    private static final Duration START_PATIENCE = Duration.ofSeconds(10);

    private static final Duration RETRY = Duration.ofMillis(250);

    private final Engine engine;
    private final SceneServer.Orders orders;
    private final Map<String, Realm> realms = new ConcurrentHashMap<>();

    SceneFinder(Engine engine, SceneServer.Orders orders) {
        this.engine = engine;
        this.orders = orders;
    }

    static boolean isUrl(String text) {
        return text.matches("(?is)https?://.*");
    }

    /** A standalone server's scene. */
    SceneDefinition awaitScene() throws SceneLoadException {
        World world = awaitWorld();
        return world.arrival()
                .or(
                        () ->
                                world.scenes().stream()
                                        .findFirst()
                                        .filter(_ -> orders.location().isEmpty()))
                .orElseThrow(
                        () ->
                                new SceneLoadException(
                                        Stream.concat(
                                                        world.problems().stream(),
                                                        Stream.of(
                                                                orders.realm()
                                                                        + " has no scene on "
                                                                        + world.start()))
                                                .toList(),
                                        List.of()));
    }

    private World awaitWorld() throws SceneLoadException {
        var patience = new Cadence(START_PATIENCE);
        while (true) {
            try {
                return engine.explore(orders.realm(), orders.location());
            } catch (SceneLoadException e) {
                if (!isUrl(orders.realm())
                        || !(e.getCause() instanceof IOException)
                        || patience.takeDue()) {
                    throw e;
                }
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    /** The scene that a parent has named. */
    SceneDefinition find(Order.Add order) throws SceneLoadException {
        List<SceneDefinition> found = engine.resolve(order.urn());
        if (found.isEmpty()) {
            throw new SceneLoadException("the entity is not a scene");
        }
        SceneDefinition scene = found.getFirst();
        Realm described = realmAt(order.realm().filter(SceneFinder::isUrl).orElse(orders.realm()));
        var realm =
                new Realm(
                        order.realm().filter(name -> !isUrl(name)).orElse(described.name()),
                        described.baseUrl(),
                        described.networkId(),
                        described.commsAdapter(),
                        orders.preview(),
                        described.local() || scene.realm().local(),
                        described.contentUrl(),
                        described.lambdasUrl());
        return new SceneDefinition(
                scene.id(), scene.name(), scene.manifest(), scene.content(), realm);
    }

    /** The parent has given all that a scene needs, so a realm that is down does not stop it. */
    private Realm realmAt(String url) {
        Realm known = realms.get(url);
        if (known != null) {
            return known;
        }
        try {
            Realm realm = engine.explore(url, Optional.empty()).realm();
            realms.put(url, realm);
            return realm;
        } catch (SceneLoadException e) {
            LOG.warn("Carrying on without the realm's description. {}", e.getMessage());
            return new Realm(
                    orders.preview() ? "LocalPreview" : url, url, 0, "offline:offline", false);
        }
    }
}
