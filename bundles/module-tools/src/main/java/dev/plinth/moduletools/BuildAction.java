package dev.plinth.moduletools;

import dev.plinth.api.engine.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth module build}. */
final class BuildAction extends Action {
    static final String LIBRARY = "Compile against this jar too; repeatable";

    private final Toolchain tools;

    @Parameters(paramLabel = "DIR", description = "The module's project")
    Path folder = Path.of("");

    @Option(names = "--scene-only", description = "Build the scene and no jar")
    boolean sceneOnly;

    @Option(names = "--library", paramLabel = "FILE", description = LIBRARY)
    List<Path> libraries = new ArrayList<>();

    BuildAction(Toolchain tools) {
        this.tools = tools;
    }

    @Override
    void configure(CommandLine parser) {
        parser.getCommandSpec()
                .usageMessage()
                .footer(
                        "%nExample:",
                        "  plinth module build greeter",
                        "  plinth run greeter/scene --modules greeter/target");
    }

    @Override
    int execute() throws ToolException, IOException {
        Project project = Project.at(folder);
        try (var bundle = new BundleBuild(project, tools, libraries)) {
            if (sceneOnly) {
                bundle.generate();
            } else {
                Path jar = folder.resolve("target").resolve(project.symbolicName() + ".jar");
                bundle.build(jar);
                System.out.println("Wrote " + jar);
            }
        }
        if (sceneOnly || project.hasScene()) {
            SceneBuild.run(project, tools);
        }
        return Command.SUCCESS;
    }
}
