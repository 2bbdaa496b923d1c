package dev.plinth.cli;

import static java.util.function.Predicate.not;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.GuestName;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The process's main function: applies the shared options, and runs the command that is named. */
final class Dispatcher implements ToIntFunction<List<String>> {
    private static final Set<String> HELP_FLAGS = Set.of("--help", "-h");
    private static final Set<String> VERSION_FLAGS = Set.of("--version", "-V");

    /** Watched as those of {@code --modules} are, and parted as in PATH. */
    private static final String MODULE_FOLDERS = "bundles.folders";

    private final Settings settings;
    private final Services services;
    private final Bundles bundles;
    private final Terminal terminal;
    private final Installation installation;
    private @Nullable Command running;
    private boolean interrupted;

    Dispatcher(
            Settings settings,
            Services services,
            Bundles bundles,
            Terminal terminal,
            Installation installation) {
        this.settings = settings;
        this.services = services;
        this.bundles = bundles;
        this.terminal = terminal;
        this.installation = installation;
    }

    @Override
    public int applyAsInt(List<String> arguments) {
        // Answered even when the settings or a drop-in are broken.
        if (arguments.size() == 1 && VERSION_FLAGS.contains(arguments.getFirst())) {
            return dispatch(arguments);
        }
        try {
            SharedOptions shared = SharedOptions.extract(arguments);
            shared.settings().forEach(settings::override);
            bundles.stopDisabled();
            installation.moduleFolders(settings).forEach(this::watch);
            watchAll(shared.moduleFolders());
            SharedOptions added =
                    SharedOptions.extract(shared.rest(), SharedOptions.known(services));
            added.settings().forEach(settings::override);
            bundles.misspeltSettings().forEach(terminal::warn);
            return dispatch(added.rest());
        } catch (UsageException | SettingsException e) {
            terminal.error(String.valueOf(e.getMessage()));
            return Command.USAGE;
        }
    }

    /** Passes a signal on to the command, even to one that is yet to begin. Any thread. */
    synchronized void interrupt() {
        interrupted = true;
        if (running != null) {
            running.interrupt();
        }
    }

    private synchronized void begin(Command command) {
        running = command;
        if (interrupted) {
            command.interrupt();
        }
    }

    /** The setting then lists them all, for a command that starts other processes. */
    private void watchAll(List<Path> given) {
        List<Path> folders =
                Stream.concat(
                                settings.text(MODULE_FOLDERS).stream()
                                        .flatMap(list -> Stream.of(list.split(File.pathSeparator)))
                                        .filter(not(String::isBlank))
                                        .map(SharedOptions::folder),
                                given.stream())
                        .toList();
        folders.forEach(this::watch);
        if (!given.isEmpty()) {
            settings.override(
                    MODULE_FOLDERS,
                    folders.stream()
                            .map(Path::toString)
                            .collect(Collectors.joining(File.pathSeparator)));
        }
    }

    private void watch(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new UsageException("--modules " + folder + ": no such folder");
        }
        try {
            bundles.watch(folder);
        } catch (IOException e) {
            throw new UsageException(
                    "--modules " + folder + " cannot be read: " + OutputFile.reason(e));
        }
    }

    private int dispatch(List<String> arguments) {
        if (arguments.isEmpty()) {
            return runWithoutCommand();
        }
        String first = arguments.getFirst();
        if (HELP_FLAGS.contains(first) || first.equals("help")) {
            List<String> topic =
                    arguments.stream().skip(1).filter(not(HELP_FLAGS::contains)).toList();
            return topic.isEmpty()
                    ? print(help())
                    : run(Stream.concat(topic.stream(), Stream.of("--help")).toList());
        }
        return VERSION_FLAGS.contains(first)
                ? print("plinth " + installation.version())
                : run(arguments);
    }

    private int runWithoutCommand() {
        if (settings.flag(SharedOptions.CONSOLE, false)) {
            installation.console().get().run();
            return Command.SUCCESS;
        }
        Optional<Path> showcase = installation.showcase();
        if (showcase.isPresent()) {
            return run(List.of("run", showcase.get().toString()));
        }
        terminal.usage(help());
        return Command.USAGE;
    }

    private int run(List<String> arguments) {
        // The others are not kept, since their bundles may be swapped while this one runs.
        Command command = new Commands(services).startOf(arguments).orElse(null);
        if (command == null) {
            return explainGroup(new Commands(services), arguments);
        }
        // The identity is read only when a scene asks, which is too late to refuse its name.
        var _ = GuestName.chosenIn(settings);
        services.all(LaunchOptions.class).forEach(options -> options.check(command.name()));
        if (settings.flag(SharedOptions.CONSOLE, false)) {
            Thread.ofPlatform().name("console").daemon().start(installation.console().get());
        }
        begin(command);
        int status =
                command.run(arguments.subList(Commands.words(command).size(), arguments.size()));
        if (status != Command.USAGE && asksForHelp(arguments)) {
            terminal.print(SharedOptions.help(services));
        } else if (status != Command.USAGE) {
            bundles.unusedSettings().forEach(terminal::warn);
        }
        return status;
    }

    private int explainGroup(Commands commands, List<String> arguments) {
        String word = arguments.getFirst();
        List<Command> group = commands.group(word);
        if (group.isEmpty()) {
            throw new UsageException(
                    "\"%s\" is not a command. Start with one of %s, or see \"plinth --help\"."
                            .formatted(
                                    word,
                                    commands.all().stream()
                                            .map(command -> Commands.words(command).getFirst())
                                            .distinct()
                                            .collect(Collectors.joining(", "))));
        }
        if (asksForHelp(arguments)) {
            return print(Commands.table(group) + "\n" + SharedOptions.help(services));
        }
        throw new UsageException(
                "\"%s\" is not a command. Try %s."
                        .formatted(
                                arguments.stream().limit(2).collect(Collectors.joining(" ")),
                                group.stream()
                                        .map(command -> "\"plinth " + command.name() + "\"")
                                        .collect(Collectors.joining(" or "))));
    }

    private static boolean asksForHelp(List<String> arguments) {
        return arguments.stream().takeWhile(not("--"::equals)).anyMatch(HELP_FLAGS::contains);
    }

    private int print(String text) {
        terminal.print(text);
        return Command.SUCCESS;
    }

    private String help() {
        return """
        Usage: plinth COMMAND [OPTION...]
        Runs Decentraland SDK7 scenes.

        %s
        %s

        %s
        "plinth COMMAND --help" lists a command's own options, and "plinth --version"
        prints the version.\
        """
                .formatted(
                        Commands.table(new Commands(services).all()),
                        SharedOptions.help(services),
                        Examples.GENERAL);
    }
}
