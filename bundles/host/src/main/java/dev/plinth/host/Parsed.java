package dev.plinth.host;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.host.text.Clean;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A command's arguments, which picocli reads into the fields of a subclass. */
abstract class Parsed {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this help",
            order = Integer.MAX_VALUE)
    boolean help;

    /** Returns the exit status. */
    abstract int execute() throws IOException;

    final int run(Command command, List<String> arguments, String... examples) {
        var parser =
                new CommandLine(this)
                        .setExpandAtFiles(false)
                        .setOverwrittenOptionsAllowed(true)
                        .setCommandName("plinth " + command.name());
        parser.getCommandSpec()
                .usageMessage()
                .description(command.summary())
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(34);
        try {
            var _ = parser.parseArgs(arguments.toArray(String[]::new));
            if (help) {
                System.out.println(
                        parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
                                + "Examples:\n"
                                + String.join("\n", examples).indent(2));
                return Command.SUCCESS;
            }
            return execute();
        } catch (CommandLine.ParameterException e) {
            return refuse(e.getMessage() + ". See \"plinth " + command.name() + " --help\".");
        } catch (IOException | SettingsException e) {
            return refuse(String.valueOf(e.getMessage()));
        }
    }

    private static int refuse(String message) {
        System.err.println("error: " + Clean.line(message, Short.MAX_VALUE));
        return Command.USAGE;
    }

    final List<Command.Argument> flags() {
        return new CommandLine(this)
                .getCommandSpec().options().stream()
                        .filter(option -> !option.usageHelp())
                        .map(
                                option ->
                                        new Command.Argument(
                                                option.longestName(),
                                                option.paramLabel(),
                                                option.description()[0]))
                        .toList();
    }
}
