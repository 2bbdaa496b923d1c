package dev.plinth.moduletools;

import dev.plinth.api.engine.Command;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What a command does. Its fields take the arguments, through picocli's annotations. */
abstract class Action {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this help")
    boolean help;

    /** Returns the exit status. */
    abstract int execute() throws ToolException, IOException;

    /** Adds examples to the help, and changes the parser if need be. */
    abstract void configure(CommandLine parser);

    /** For shell completion. */
    List<Command.Argument> flags() {
        return CommandSpec.forAnnotatedObject(this).options().stream()
                .filter(option -> !option.usageHelp())
                .map(
                        option ->
                                new Command.Argument(
                                        option.longestName(),
                                        option.typeInfo().isBoolean() ? "" : option.paramLabel(),
                                        option.description()[0]))
                .toList();
    }

    final int run(Command command, List<String> arguments) {
        var parser =
                new CommandLine(this)
                        .setCommandName("plinth " + command.name())
                        .setExpandAtFiles(false)
                        .setOverwrittenOptionsAllowed(true)
                        .setCaseInsensitiveEnumValuesAllowed(true);
        parser.getCommandSpec().usageMessage().description(command.summary()).sortOptions(false);
        configure(parser);
        try {
            parser.parseArgs(arguments.toArray(String[]::new));
            if (help) {
                System.out.print(parser.getUsageMessage(Ansi.OFF));
                return Command.SUCCESS;
            }
            return execute();
        } catch (ParameterException e) {
            complain("%s. See \"plinth %s --help\".".formatted(e.getMessage(), command.name()));
        } catch (ToolException | IOException e) {
            complain(explain(e));
        }
        return Command.USAGE;
    }

    /** Written as it is, since the log would fold a compiler's lines into one. */
    static void complain(String problem) {
        System.err.println("error: " + problem.stripTrailing());
    }

    static String explain(Exception problem) {
        return switch (problem) {
            case ToolException e -> String.valueOf(e.getMessage());
            case AccessDeniedException e -> e.getFile() + ": permission denied";
            case NoSuchFileException e -> e.getFile() + " is missing";
            case FileAlreadyExistsException e -> e.getFile() + " is in the way";
            case IOException e -> String.valueOf(e.getMessage());
            default -> problem.toString();
        };
    }
}
