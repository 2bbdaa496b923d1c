package dev.plinth.cli;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.GuestName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** The process's main function: applies the shared options, and runs the command that is named. */
final class Dispatcher implements ToIntFunction<List<String>> {
    private final Settings settings;
    private final Services services;
    private final Bundles bundles;
    private final Terminal terminal;
    private final String version;

    Dispatcher(
            Settings settings,
            Services services,
            Bundles bundles,
            Terminal terminal,
            String version) {
        this.settings = settings;
        this.services = services;
        this.bundles = bundles;
        this.terminal = terminal;
        this.version = version;
    }

    @Override
    public int applyAsInt(List<String> arguments) {
        try {
            SharedOptions shared = SharedOptions.extract(arguments);
            shared.settings().forEach(settings::override);
            shared.moduleFolders().forEach(this::watch);
            SharedOptions added =
                    SharedOptions.extract(shared.rest(), SharedOptions.known(services));
            added.settings().forEach(settings::override);
            return dispatch(added.rest());
        } catch (UsageException | SettingsException e) {
            terminal.error(String.valueOf(e.getMessage()));
            return Command.USAGE;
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
            terminal.usage(help());
            return Command.USAGE;
        }
        List<String> rest = arguments.subList(1, arguments.size());
        return switch (arguments.getFirst()) {
            case "--help", "-h", "help" ->
                    rest.isEmpty()
                            ? print(help())
                            : run(command(rest.getFirst()), List.of("--help"));
            case "--version", "-V" -> print("plinth " + version);
            default -> run(command(arguments.getFirst()), rest);
        };
    }

    private int run(Command command, List<String> arguments) {
        // The identity is read only when a scene asks, which is too late to refuse its name.
        var _ = GuestName.chosenIn(settings);
        services.all(LaunchOptions.class).forEach(options -> options.check(command.name()));
        int status = command.run(arguments);
        boolean askedForHelp =
                arguments.stream()
                        .takeWhile(argument -> !argument.equals("--"))
                        .anyMatch(Set.of("--help", "-h")::contains);
        return askedForHelp && status == Command.SUCCESS
                ? print(SharedOptions.help(services))
                : status;
    }

    private int print(String text) {
        terminal.print(text);
        return Command.SUCCESS;
    }

    private Command command(String name) {
        Map<String, Command> commands = commands();
        Command command = commands.get(name);
        if (command == null) {
            throw new UsageException(
                    "\"%s\" is not a command. Start with one of %s, or see \"plinth --help\"."
                            .formatted(name, String.join(", ", commands.keySet())));
        }
        return command;
    }

    private Map<String, Command> commands() {
        var commands = new TreeMap<String, Command>();
        services.all(Command.class)
                .forEach(command -> commands.putIfAbsent(command.name(), command));
        return commands;
    }

    private String help() {
        var text =
                new StringBuilder(
                        "Usage: plinth COMMAND [OPTION...]\nRuns Decentraland SDK7 scenes.\n\nCommands:\n");
        commands()
                .forEach(
                        (name, command) ->
                                text.append(
                                        "  %-10s%s\n".formatted(name + " ", command.summary())));
        return text
                + "\n"
                + SharedOptions.help(services)
                + "\n\n\"plinth COMMAND --help\" lists a command's own options, and \"plinth --version\"\nprints the version.";
    }
}
