package dev.plinth.moduletools;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.moduletools.Scaffold.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth module new}. */
final class NewAction extends Action {
    private final Toolchain tools;
    private final Bundles bundles;

    @Parameters(paramLabel = "DIR", description = "A folder that is empty or does not exist")
    Path folder = Path.of("");

    @Option(
            names = "--kind",
            required = true,
            paramLabel = "system|component|transport",
            description = "A ~system module, a component with its system, or a way to a room")
    String kindWord = "";

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Such as HighScore; by default the folder's")
    @Nullable String name;

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The Java package and the symbolic name; by default com.example.NAME")
    @Nullable String javaPackage;

    @Option(
            names = "--id",
            paramLabel = "N",
            description = "A component's id, from 1700 to 2047; by default a free one")
    @Nullable Integer id;

    @Option(
            names = "--grow-only",
            description = "A component that collects values, instead of one whose last write wins")
    boolean growOnly;

    @Option(
            names = "--result",
            description = "A component that the engine writes, instead of the scene")
    boolean result;

    NewAction(Toolchain tools, Bundles bundles) {
        this.tools = tools;
        this.bundles = bundles;
    }

    @Override
    void configure(CommandLine parser) {
        parser.getCommandSpec()
                .usageMessage()
                .footer(
                        "%nExamples:",
                        "  plinth module new greeter --kind system",
                        "  plinth module new spin --kind component --package org.acme.spin",
                        "  plinth module new chime --kind component --grow-only --result");
    }

    @Override
    int execute() throws ToolException, IOException {
        Kind kind = kind();
        Path place = folder.toAbsolutePath().normalize();
        requireEmpty();
        Names names =
                Names.of(name != null ? name : String.valueOf(place.getFileName()), javaPackage);
        var choices = new HashMap<String, Object>();
        choices.put("installation", tools.installation().toString());
        choices.put("growOnly", growOnly);
        choices.put("result", result);
        String claim =
                switch (kind) {
                    case SYSTEM -> "system:" + names.type();
                    case TRANSPORT -> "transport:" + names.dashed();
                    case COMPONENT -> {
                        var ids =
                                new ComponentIds(bundles.list(), requireNonNull(place.getParent()));
                        choices.put(
                                "id",
                                id == null ? ids.choose(names.javaPackage()) : ids.require(id));
                        yield "component:" + choices.get("id");
                    }
                };
        requireUnclaimed(claim, names);

        for (var file : Scaffold.of(kind, names, choices).files().entrySet()) {
            Folders.write(place.resolve(file.getKey()), file.getValue());
        }
        try (var bundle = new BundleBuild(Project.at(place), tools, List.of())) {
            bundle.generate();
        }
        String shown =
                folder.toString().matches("[\\w./-]+")
                        ? folder.toString()
                        : '"' + place.toString() + '"';
        System.out.printf(
                """
                Wrote %s, which provides %s.
                  Its code:  %s
                  Run it:    plinth module dev %s%s
                  Test it:   mvn package, in its folder
                """,
                shown,
                claim,
                folder.resolve(kind.sourceFile(names)),
                shown,
                kind == Kind.TRANSPORT ? " --comms " + names.dashed() + ":lobby" : "");
        return Command.SUCCESS;
    }

    private Kind kind() throws ToolException {
        Kind kind =
                Stream.of(Kind.values())
                        .filter(each -> each.word().equalsIgnoreCase(kindWord))
                        .findFirst()
                        .orElseThrow(
                                () ->
                                        new ToolException(
                                                "--kind takes system, component or transport, not \""
                                                        + kindWord
                                                        + "\""));
        if (kind != Kind.COMPONENT && (id != null || growOnly || result)) {
            throw new ToolException("--id, --grow-only and --result are for --kind component");
        }
        return kind;
    }

    /** Hidden files, such as .git, may be there, as long as none would be overwritten. */
    private void requireEmpty() throws ToolException, IOException {
        if (!Files.exists(folder)) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw new ToolException(folder + " is a file, not a folder");
        }
        try (Stream<Path> files = Files.list(folder)) {
            if (files.anyMatch(
                    file -> !file.getFileName().toString().matches("\\.(?!gitignore$).*"))) {
                throw new ToolException(folder + " is not empty, so nothing was written");
            }
        }
    }

    private void requireUnclaimed(String claim, Names names) throws ToolException {
        for (Bundles.Info bundle : bundles.list()) {
            if (bundle.provides().contains(claim)) {
                throw new ToolException(
                        "%s already provides %s. Choose another name with --name."
                                .formatted(bundle.symbolicName(), claim));
            }
            if (bundle.symbolicName().equals(names.javaPackage())) {
                throw new ToolException(
                        "A bundle named %s is installed. Choose another name with --package."
                                .formatted(bundle.symbolicName()));
            }
        }
    }
}
