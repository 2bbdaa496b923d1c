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
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Mixin;

/** {@code plinth run}: runs scenes side by side. */
final class RunCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Run scenes in a window, offscreen or headless";

    /** How long scenes run before their picture is taken, where there is no display. */
    private static final long PICTURE_TICKS = 60;

    private final Toolbox tools;
    @Mixin private final SceneOptions options = new SceneOptions();
    private boolean pictureInsteadOfWindow;

    RunCommand(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public int execute() throws RenderException {
        options.check(null);
        Targets targets = Targets.resolve(tools, options.targets);
        if (targets.scenes().isEmpty()) {
            return Command.USAGE;
        }
        targets.overlaps().forEach(tools.terminal()::warn);
        try (Session session = open()) {
            tools.interrupt().watch(session);
            if (!options.headless
                    && !options.offscreen
                    && tools.settings().text(Prompter.TERMINAL).isEmpty()) {
                tools.settings().override(Prompter.TERMINAL, "true");
            }
            return targets.status(play(session, targets.scenes()));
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
    private boolean play(Session session, List<SceneDefinition> definitions)
            throws RenderException {
        boolean window = !options.headless && !options.offscreen;
        Spawn.enter(session.space(), definitions.getFirst().manifest(), options, window);
        List<Scene> scenes = definitions.stream().map(session.space()::load).toList();
        var pilot = new Pilot(options.input, scenes.getFirst(), tools.terminal());
        try {
            while (!session.stopped() && !finished(scenes)) {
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
            if (options.stats != null) {
                var stats = new StatsReport();
                stats.add(session, scenes);
                stats.write(options.stats);
            }
        }
        if (options.ticks != null && !finished(scenes)) {
            tools.terminal()
                    .error("Stopped before every scene had run " + options.ticks + " ticks");
            return true;
        }
        return scenes.stream().anyMatch(scene -> scene.state().failed());
    }

    private boolean finished(List<Scene> scenes) {
        if (options.ticks != null) {
            return scenes.stream()
                    .allMatch(
                            scene ->
                                    hasEnded(scene)
                                            || scene.state().suspended()
                                            || scene.ticks() >= options.tickLimit());
        }
        boolean windowless = options.headless || options.offscreen;
        return windowless
                && (tools.terminal().outputClosed()
                        || scenes.stream().allMatch(RunCommand::hasEnded));
    }

    /** A suspended scene has not ended, since swapping a bundle may resume it. */
    private static boolean hasEnded(Scene scene) {
        return scene.state() == SceneState.JAVASCRIPT_ERROR || scene.state() == SceneState.DISPOSED;
    }
}
