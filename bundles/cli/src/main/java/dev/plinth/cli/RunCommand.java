package dev.plinth.cli;

import dev.plinth.api.consent.Prompter;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.render.NoDisplayException;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;

/** {@code plinth run}: runs scenes side by side, or enters a realm. */
final class RunCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Run scenes in a window, offscreen or headless";

    /** How long scenes run before their picture is taken, where there is no display. */
    private static final long PICTURE_TICKS = 60;

    private final Toolbox tools;
    @Mixin private final SceneOptions options;
    private final BooleanSupplier timeIsUp;
    private boolean pictureInsteadOfWindow;

    RunCommand(Toolbox tools) {
        this(tools, new SceneOptions(), () -> false);
    }

    RunCommand(Toolbox tools, SceneOptions options, BooleanSupplier timeIsUp) {
        this.tools = tools;
        this.options = options;
        this.timeIsUp = timeIsUp;
    }

    @Override
    public int execute() throws RenderException {
        options.check(null);
        Targets targets = Targets.resolve(tools, options);
        if (targets.worlds().isEmpty()) {
            return Command.USAGE;
        }
        targets.overlaps().forEach(tools.terminal()::warn);
        Optional<SceneDefinition> system = SystemScene.of(tools, options);
        var identity = Spawn.identify(tools);
        try (Session session = open()) {
            Spawn.introduce(session.space(), identity);
            tools.interrupt().watch(session);
            if (!options.headless
                    && !options.offscreen
                    // Gogo would take the player's answers.
                    && !tools.settings().flag(SharedOptions.CONSOLE, false)
                    && tools.settings().text(Prompter.TERMINAL).isEmpty()) {
                tools.settings().override(Prompter.TERMINAL, "true");
            }
            return targets.status(play(session, targets, system));
        } finally {
            tools.interrupt().watch(null);
        }
    }

    private Session open() throws RenderException {
        try {
            return tools.engine()
                    .open(options.session(SessionOptions.Output.WINDOW, tools.terminal()));
        } catch (NoDisplayException e) {
            tools.terminal().warn(e.getMessage() + "\nDrawing a picture instead of a window.");
            pictureInsteadOfWindow = true;
            options.headless = true;
            options.ticks = Objects.requireNonNullElse(options.ticks, PICTURE_TICKS);
            options.fixedStep =
                    Objects.requireNonNullElse(options.fixedStep, SceneOptions.DEFAULT_STEP);
            if (options.screenshot == null) {
                options.screenshot = tools.settings().cacheFolder().resolve("screenshot.png");
                options.check(null);
            }
            return tools.engine()
                    .open(options.session(SessionOptions.Output.HEADLESS, tools.terminal()));
        }
    }

    /** Returns whether a scene failed, or was stopped short of the ticks that were asked for. */
    private boolean play(Session session, Targets targets, Optional<SceneDefinition> system)
            throws RenderException {
        boolean window = !options.headless && !options.offscreen;
        Space space = session.space();
        World arrival = targets.arrivalAt(options.position);
        Spawn.enter(space, arrival, options, window);
        // One that exits leaves the space, and still belongs in the statistics.
        List<Scene> portables =
                Whereabouts.of(space).enter(targets.worlds()).stream()
                        .filter(scene -> scene.definition().manifest().portable())
                        .toList();
        system.ifPresent(space::load);
        var pilot =
                new Pilot(
                        options.input,
                        space,
                        Spawn.sceneOf(arrival),
                        arrival.start(),
                        tools.terminal());
        try {
            while (!session.stopped() && !finished(space) && !timeIsUp.getAsBoolean()) {
                pilot.steer();
                session.frame();
            }
            if (options.screenshot != null) {
                Screenshot.write(session, tools.services(), options.screenshot);
                if (pictureInsteadOfWindow) {
                    tools.terminal().print("Wrote " + options.screenshot.toAbsolutePath());
                }
            }
        } finally {
            StatsReport.write(options.stats, session, portables);
        }
        if (options.ticks != null && !finished(space)) {
            tools.terminal()
                    .error("Stopped before every scene had run " + options.ticks + " ticks");
            return true;
        }
        return scenesOfWorlds(space).anyMatch(scene -> scene.state().failed());
    }

    private boolean finished(Space space) {
        Whereabouts whereabouts = Whereabouts.of(space);
        if (options.ticks != null) {
            return whereabouts.settled()
                    && scenesOfWorlds(space)
                            .allMatch(
                                    scene ->
                                            hasEnded(scene)
                                                    || scene.state().suspended()
                                                    || scene.ticks() >= options.tickLimit());
        }
        boolean windowless = options.headless || options.offscreen;
        return windowless
                && (tools.terminal().outputClosed()
                        || (whereabouts.settled()
                                && !onEmptyLand(space)
                                && scenesOfWorlds(space).allMatch(RunCommand::hasEnded)));
    }

    /** The player may walk on from there. */
    private static boolean onEmptyLand(Space space) {
        return space.scenes().isEmpty()
                && Whereabouts.of(space).worlds().stream().anyMatch(World::streams);
    }

    /** Without the portable ones that scenes have spawned, which the run does not wait for. */
    private static Stream<Scene> scenesOfWorlds(Space space) {
        return space.scenes().stream()
                .filter(
                        scene ->
                                !scene.definition().manifest().portable()
                                        || Whereabouts.of(space).isResident(scene));
    }

    /** A suspended scene has not ended, since swapping a bundle may resume it. */
    private static boolean hasEnded(Scene scene) {
        return scene.state() == SceneState.JAVASCRIPT_ERROR || scene.state() == SceneState.DISPOSED;
    }
}
