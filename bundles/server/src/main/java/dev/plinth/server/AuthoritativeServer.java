package dev.plinth.server;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.server.SceneServer;
import dev.plinth.api.server.SceneStorage;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The bundle's services. */
@Component
public final class AuthoritativeServer implements SceneServer, SceneStorage {
    /** Turns a standalone server's state lines on: {@code PLINTH_SCENE_STATE=1}. */
    private static final String STATE_LINES = "scene.state";

    private final Engine engine;
    private final Services services;
    private final Settings settings;

    @Activate
    public AuthoritativeServer(
            @Reference Engine engine, @Reference Services services, @Reference Settings settings) {
        this.engine = engine;
        this.services = services;
        this.settings = settings;
    }

    @Override
    public Duty prepare(Orders orders, SceneLog terminal) throws SceneLoadException {
        var finder = new SceneFinder(engine, orders);
        if (orders.orchestrated()) {
            return new Orchestrated(orders, services, finder, System.in, new Output(System.out));
        }
        Optional<Delegation> delegation = Optional.empty();
        if (orders.delegation().isPresent()) {
            try {
                delegation = Optional.of(Delegation.parse(orders.delegation().get(), services));
            } catch (Refusal e) {
                throw new SceneLoadException("--storage-delegation: " + e.getMessage());
            }
        }
        boolean stateLines = settings.flag(STATE_LINES, false);
        return new Standalone(
                orders,
                services,
                finder.awaitScene(),
                delegation,
                terminal,
                stateLines ? Optional.of(new Output(System.out)) : Optional.empty());
    }

    @Override
    public Optional<CompletionStage<WebResponse>> send(
            Scene scene,
            WebRequest request,
            Function<WebRequest, CompletionStage<WebRequest>> asGuest) {
        return Tenant.of(scene).flatMap(tenant -> tenant.storage().send(scene, request, asGuest));
    }
}
