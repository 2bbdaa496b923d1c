package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The script for bash, run by bash. */
class CompletionTest implements Services {
    private static final String PRESS_TAB =
            """

            compopt() { echo "<$2>"; }
            COMP_WORDS=(plinth "$@") COMP_CWORD=$#
            _plinth
            echo "${COMPREPLY[*]}"
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(new PrintStream(out, true, UTF_8), System.err);
    private final Toolbox tools = new Toolbox(null, null, this, terminal, new Interrupt(), null);
    private final LaunchOptions bundleOptions =
            () ->
                    List.of(
                            new LaunchOption(
                                    "--paint",
                                    "wet|dry",
                                    "paint",
                                    "It's $(echo run): a \\ 'text'"));
    private final ParsedCommand completion =
            new ParsedCommand(
                    "completion", () -> new CompletionCommand(this, terminal), "", terminal);

    /** An underscore stands for a word that has not been begun. */
    @ParameterizedTest
    @CsvSource({
        "_, completion module run",
        "mo, module",
        "module _, list",
        "module list --j, --json",
        "--offline run --head, --headless",
        "run --j, ''",
        "run _, <default>",
        "run --screenshot _, <default>",
        "run --modules _, <dirnames>",
        "run --ticks _, ''",
        "run --script-engine _, graaljs v8",
        "run --script-engine = v, v8",
        "run --paint w, wet",
        "completion _, bash zsh fish"
    })
    void bashOffersWhatMayComeNext(String typed, String offers) throws IOException {
        completion.run(List.of("bash"));
        var command =
                new ArrayList<>(List.of("bash", "-c", out.toString(UTF_8) + PRESS_TAB, "bash"));
        command.addAll(List.of(typed.replace("_", "").split(" ", -1)));

        Process bash = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo(offers);
    }

    @Override
    public <T> Optional<T> find(Class<T> type) {
        return all(type).stream().findFirst();
    }

    @Override
    public <T> List<T> all(Class<T> type) {
        return Stream.of(
                        completion,
                        bundleOptions,
                        new ParsedCommand("run", () -> new RunCommand(tools), "", terminal),
                        new ParsedCommand(
                                "module list",
                                () -> new ModuleCommand(null, terminal),
                                "",
                                terminal))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
