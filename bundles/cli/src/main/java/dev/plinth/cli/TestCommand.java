package dev.plinth.cli;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.testing.TestSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * {@code plinth test}: runs the tests that scenes plan. Each scene has a session of its own, since
 * its tests move the one camera and photograph whatever stands nearby.
 */
final class TestCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Run the tests that scenes define with @dcl/sdk/testing";

    private final Toolbox tools;
    private final List<Suite> suites = new ArrayList<>();
    private final StatsReport stats = new StatsReport();
    private boolean outputFailed;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML")
    @Nullable Path junit;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Real time that a scene's tests may take (default: 120)")
    Duration timeout = Duration.ofMinutes(2);

    @Option(names = "--update-snapshots", description = "Store each screenshot as the expected one")
    boolean updateSnapshots;

    @Option(
            names = "--diffs",
            paramLabel = "DIR",
            description = "Where screenshots that differ go (default: the cache folder)")
    @Nullable Path diffs;

    @Mixin private final SceneOptions options = new SceneOptions();

    private Optional<SceneDefinition> system = Optional.empty();

    TestCommand(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public int execute() throws RenderException {
        options.fixedStep =
                Objects.requireNonNullElse(options.fixedStep, SceneOptions.DEFAULT_STEP);
        options.check(junit);
        configureTestingModule();
        Targets targets = Targets.resolve(tools, options);
        system = SystemScene.of(tools, options);
        targets.unreadable().forEach(this::failToLoad);
        for (Iterator<SceneDefinition> scenes = targets.scenes().iterator(); scenes.hasNext(); ) {
            test(scenes.next(), !scenes.hasNext());
        }
        long passed = suites.stream().mapToLong(Suite::passed).sum();
        long failed = suites.stream().mapToLong(Suite::failed).sum();
        tools.terminal().print(passed + " passed, " + failed + " failed");
        if (junit != null) {
            OutputFile.write(junit, JunitXml.of(suites));
        }
        if (options.stats != null) {
            stats.write(options.stats);
        }
        return outputFailed ? Command.USAGE : targets.status(failed > 0);
    }

    private void configureTestingModule() {
        tools.settings().override(TestSettings.REMOTE_SCENES, "true");
        if (updateSnapshots) {
            tools.settings().override(TestSettings.UPDATE_SNAPSHOTS, "true");
        }
        if (diffs != null) {
            OutputFile.check(List.of(diffs.resolve("diff.png")));
            tools.settings().override(TestSettings.DIFFS, diffs.toString());
        }
    }

    private void failToLoad(String target, List<String> problems) {
        Suite suite = newSuite(target);
        problems.forEach(problem -> suite.fail("(load)", "The scene cannot be read", problem));
    }

    private Suite newSuite(String name) {
        suites.add(new Suite(name, tools.terminal()));
        return suites.getLast();
    }

    private void test(SceneDefinition definition, boolean last) throws RenderException {
        Suite suite = newSuite(definition.name());
        if (tools.interrupt().requested()) {
            suite.fail("(scene)", "Interrupted before the scene started", "");
            return;
        }
        var run = new TestRun(suite, tools.terminal(), timeout, options.tickLimit());
        try (Session session =
                tools.engine().open(options.session(SessionOptions.Output.HEADLESS, run))) {
            tools.interrupt().watch(session);
            Spawn.introduce(session.space(), Spawn.identify(tools));
            Spawn.enter(
                    session.space(),
                    definition.manifest(),
                    Optional.ofNullable(options.position)
                            .filter(definition::standsOn)
                            .orElse(definition.manifest().base()),
                    options,
                    false);
            Scene scene = session.space().load(definition);
            system.ifPresent(session.space()::load);
            run.complete(session, scene, new Pilot(options.input, scene, tools.terminal()));
            if (last && options.screenshot != null) {
                photograph(session, options.screenshot);
            }
            stats.add(session, List.of(scene));
        } finally {
            tools.interrupt().watch(null);
        }
    }

    /** A picture that cannot be taken must not cost the results. */
    private void photograph(Session session, Path file) {
        try {
            Screenshot.write(session, tools.services(), file);
        } catch (UsageException e) {
            tools.terminal().error(String.valueOf(e.getMessage()));
            outputFailed = true;
        }
    }
}
