package dev.plinth.server;

import dev.plinth.api.comms.Comms;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Session;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.server.SceneServer;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves one scene of a preview, until it breaks or the preview goes away. */
final class Standalone implements SceneServer.Duty {
    private static final Logger LOG = LoggerFactory.getLogger(Standalone.class);

    private final SceneServer.Orders orders;
    private final SceneDefinition definition;
    private final Storage storage;
    private final SceneLog terminal;
    private final Optional<Output> output;
    private final PreviewWatch preview;
    private @Nullable Tenant tenant;
    private Optional<StateLines> state = Optional.empty();
    private boolean live;

    Standalone(
            SceneServer.Orders orders,
            Services services,
            SceneDefinition definition,
            Optional<Delegation> delegation,
            SceneLog terminal,
            Optional<Output> output) {
        this.orders = orders;
        this.definition = definition;
        this.terminal = terminal;
        this.output = output;
        storage = new Storage(services, orders.storage());
        delegation.ifPresent(storage::delegate);
        preview = new PreviewWatch(services, definition.realm());
    }

    @Override
    public void begin(Session session) {
        if (!session.space().inWindow()) {
            session.setFrameRate(Tenant.frameRate(orders.ticksPerSecond()));
        }
        var served =
                new Tenant(definition.id(), definition, storage, session, orders.ticksPerSecond());
        tenant = served;
        state = output.map(lines -> new StateLines(served, lines));
    }

    @Override
    public OptionalInt afterFrame() {
        Tenant served = Objects.requireNonNull(tenant);
        state.ifPresent(StateLines::afterFrame);
        if (served.broken()) {
            return OptionalInt.of(Command.FAILURE);
        }
        if (!live && served.scene().ticks() > 0) {
            live = true;
            terminal.write(served.scene(), Kind.ENGINE_NOTICE, "Serving as " + Comms.SERVER);
        }
        if (preview.gone()) {
            LOG.info("Stopping, because the preview at {} has gone", definition.realm().baseUrl());
            return OptionalInt.of(Command.SUCCESS);
        }
        return OptionalInt.empty();
    }

    @Override
    public void write(Scene scene, Kind kind, String text) {
        terminal.write(scene, kind, text);
    }

    @Override
    public void close() {
        output.ifPresent(Output::close);
    }
}
