package dev.plinth.moduletools;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.SceneBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** {@code plinth module dev}: {@code plinth run}, with a module that is rebuilt on each save. */
final class DevAction extends Action {
    private static final Logger LOG = LoggerFactory.getLogger(DevAction.class);

    private final Toolchain tools;
    private final Bundles bundles;
    private final Services services;
    private final Settings settings;

    @Option(names = "--library", paramLabel = "FILE", description = BuildAction.LIBRARY)
    List<Path> libraries = new ArrayList<>();

    /** DIR, and what {@code run} is given. */
    @Unmatched List<String> rest = new ArrayList<>();

    DevAction(Toolchain tools, Bundles bundles, Services services, Settings settings) {
        this.tools = tools;
        this.bundles = bundles;
        this.services = services;
        this.settings = settings;
    }

    @Override
    void configure(CommandLine parser) {
        parser.setPosixClusteredShortOptionsAllowed(false)
                .getCommandSpec()
                .usageMessage()
                .customSynopsis("plinth module dev DIR [TARGET...] [OPTION...]")
                .footer(
                        "%nWithout a TARGET it runs DIR/scene. It takes every option of \"plinth run\".",
                        "%nExamples:",
                        "  plinth module dev greeter",
                        "  plinth module dev greeter my-scene --headless");
    }

    @Override
    List<Command.Argument> flags() {
        Stream<Command.Argument> ofRun =
                runCommand().stream().flatMap(run -> run.arguments().stream());
        return Stream.concat(super.flags().stream(), ofRun).toList();
    }

    @Override
    int execute() throws ToolException, IOException {
        List<Integer> operands = operands();
        if (operands.isEmpty()) {
            throw new ToolException("Name the module's folder: plinth module dev DIR [TARGET]");
        }
        Project project = Project.at(Path.of(rest.remove((int) operands.getFirst())));
        boolean ownScene = operands.size() == 1;
        if (ownScene && !project.hasScene()) {
            throw new ToolException(
                    "%s has no scene of its own. Name one: plinth module dev DIR TARGET"
                            .formatted(project.folder()));
        }
        if (ownScene) {
            rest.addFirst(project.scene().toString());
            // An SDK that the scene has installed would build each save too, and restart it twice.
            settings.override(SceneBuilder.SETTING, "false");
        }
        try (var bundle = new BundleBuild(project, tools, libraries);
                var watcher = new Watcher()) {
            Path jar = bundle.scratch().resolve(project.symbolicName() + ".jar");
            watcher.add(() -> Snapshot.of(project.bundleSources()), () -> swap(bundle, jar));
            if (project.hasScene()) {
                // A changed .proto alone must not restart the scene.
                List<Path> sources = List.of(project.scene().resolve("src"));
                watcher.add(
                        () -> Snapshot.of(sources).without(project.generated()),
                        () -> SceneBuild.run(project, tools));
            }
            bundle.build(jar);
            if (project.hasScene()) {
                SceneBuild.run(project, tools);
            }
            bundles.watch(bundle.scratch());
            if (!runs(jar)) {
                // The kernel has logged why.
                return Command.USAGE;
            }
            LOG.info("watching {}", project.folder());
            watcher.start();
            return runCommand()
                    .orElseThrow(() -> new ToolException("No bundle provides \"plinth run\""))
                    .run(rest);
        }
    }

    private void swap(BundleBuild bundle, Path jar) throws ToolException, IOException {
        bundle.build(jar);
        // Sooner than the folder's own polling would.
        var _ = bundles.rescan();
    }

    private boolean runs(Path jar) {
        return bundles.list().stream()
                .anyMatch(
                        info ->
                                info.file().equals(jar.toString())
                                        && info.state().equals("active"));
    }

    /**
     * Where the words stand that are neither options nor their values: DIR, and then the targets.
     */
    private List<Integer> operands() {
        Set<String> takeValues =
                flags().stream()
                        .filter(flag -> !flag.valueLabel().isEmpty())
                        .map(Command.Argument::name)
                        .collect(Collectors.toSet());
        var indices = new ArrayList<Integer>();
        boolean isValue = false;
        for (int i = 0; i < rest.size(); i++) {
            if (!isValue && !rest.get(i).startsWith("-")) {
                indices.add(i);
            }
            isValue = !isValue && takeValues.contains(rest.get(i));
        }
        return indices;
    }

    private Optional<Command> runCommand() {
        return services.all(Command.class).stream()
                .filter(command -> command.name().equals("run"))
                .findFirst();
    }
}
