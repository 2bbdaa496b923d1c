package dev.plinth.cli;

import dev.plinth.api.comms.Crowd;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.server.SceneServer;
import dev.plinth.api.space.Space;
import dev.plinth.api.text.Printable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Mixin;

/** {@code plinth server}: turns the frames of an authoritative server, and shows its viewer. */
final class ServerCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Serve scenes as the authority for their players";

    private final Toolbox tools;
    private final long startNanos = System.nanoTime();

    @Mixin private final ServerOptions server = new ServerOptions();
    @Mixin private final SceneOptions options = new SceneOptions();

    ServerCommand(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public int execute() throws RenderException {
        server.settle(options);
        server.apply(tools.settings());
        if (!server.serves()) {
            tools.terminal()
                    .warn(
                            "Without --server-mode or --orchestrated this is a client that draws nothing");
            return new RunCommand(tools, options, this::timeIsUp).execute();
        }
        options.check(null);
        SceneServer.Orders orders =
                server.orders(options.targets(tools.settings()).getFirst(), options.position);
        SceneServer service =
                tools.services()
                        .find(SceneServer.class)
                        .orElseThrow(() -> new UsageException("no installed bundle serves scenes"));
        try (SceneServer.Duty duty = service.prepare(orders, tools.terminal())) {
            Optional<SceneDefinition> viewer = SystemScene.of(tools, options);
            try (Session session =
                    tools.engine().open(options.session(SessionOptions.Output.WINDOW, duty))) {
                tools.interrupt().watch(session);
                duty.begin(session);
                return serve(session, duty, viewer.map(scene -> show(session, scene)));
            }
        } catch (SceneLoadException e) {
            e.problems().forEach(problem -> tools.terminal().error(Printable.line(problem)));
            return Command.USAGE;
        } finally {
            tools.interrupt().watch(null);
        }
    }

    /**
     * The viewer has a space of its own, so that its camera and clicks change nothing that is
     * served.
     */
    private Pilot show(Session session, SceneDefinition viewer) {
        Space space = session.space();
        SceneDefinition served = servedScene(session).definition();
        Crowd.of(space).mirror(Crowd.of(servedScene(session).space()));
        Spawn.enter(space, served.manifest(), served.manifest().base(), options, true);
        space.load(viewer);
        return new Pilot(
                options.input,
                space,
                Optional.of(served),
                served.manifest().base(),
                tools.terminal());
    }

    private int serve(Session session, SceneServer.Duty duty, Optional<Pilot> pilot)
            throws RenderException {
        OptionalInt status = OptionalInt.empty();
        try {
            while (status.isEmpty() && !session.stopped() && !timeIsUp() && !hasTicked(session)) {
                pilot.ifPresent(Pilot::steer);
                session.frame();
                status = duty.afterFrame();
            }
            if (options.screenshot != null) {
                Screenshot.write(session, tools.services(), options.screenshot);
            }
        } finally {
            StatsReport.write(options.stats, session, List.of());
        }
        return status.orElse(Command.SUCCESS);
    }

    private boolean hasTicked(Session session) {
        return options.ticks != null && servedScene(session).ticks() >= options.ticks;
    }

    private static Scene servedScene(Session session) {
        return session.spaces().getLast().scenes().getFirst();
    }

    private boolean timeIsUp() {
        return server.timeout != null && System.nanoTime() - startNanos > server.timeout.toNanos();
    }
}
