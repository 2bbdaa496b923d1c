package dev.plinth.cli;

import dev.plinth.api.engine.Command;
import dev.plinth.api.render.RenderException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * A command whose arguments picocli reads.
 *
 * @param actions makes an object with picocli's annotations for each run
 */
record ParsedCommand(String name, Supplier<Action> actions, String summary, Terminal terminal)
        implements Command {
    /** What a command does once its fields hold the arguments. */
    interface Action {
        /** Returns the exit status. */
        int execute() throws RenderException;
    }

    @Override
    public int run(List<String> arguments) {
        Action action = actions.get();
        CommandLine parser = parserOf(action);
        try {
            if (parser.parseArgs(arguments.toArray(String[]::new)).isUsageHelpRequested()) {
                terminal.print(parser.getUsageMessage(Ansi.OFF) + Examples.of(name));
                return SUCCESS;
            }
            return action.execute();
        } catch (ParameterException e) {
            terminal.error(
                    "%s.%s See \"plinth %s --help\"."
                            .formatted(e.getMessage(), suggestion(e), name));
        } catch (RenderException e) {
            terminal.error(String.valueOf(e.getMessage()));
        }
        return USAGE;
    }

    @Override
    public List<Argument> arguments() {
        CommandSpec spec = parserOf(actions.get()).getCommandSpec();
        Stream<Argument> flags =
                spec.options().stream()
                        .filter(option -> !option.hidden() && !option.usageHelp())
                        .map(
                                option ->
                                        new Argument(
                                                option.longestName(),
                                                option.arity().max() == 0
                                                        ? ""
                                                        : option.paramLabel(),
                                                String.join(" ", option.description())));
        Stream<Argument> choices =
                spec.positionalParameters().stream()
                        .filter(parameter -> parameter.paramLabel().contains("|"))
                        .flatMap(parameter -> Arrays.stream(parameter.paramLabel().split("\\|")))
                        .map(choice -> new Argument(choice, "", ""));
        return Stream.concat(flags, choices).toList();
    }

    private CommandLine parserOf(Action action) {
        var parser =
                new CommandLine(action)
                        .setExpandAtFiles(false)
                        .setOverwrittenOptionsAllowed(true)
                        .setSeparator("=");
        CommandSpec spec = parser.getCommandSpec().name("plinth " + name);
        spec.addOption(
                OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Print this help")
                        .build());
        spec.usageMessage()
                .description(summary)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(26);
        return parser;
    }

    private static String suggestion(ParameterException problem) {
        return problem instanceof UnmatchedArgumentException unknown
                        && !unknown.getSuggestions().isEmpty()
                ? " Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?"
                : "";
    }
}
