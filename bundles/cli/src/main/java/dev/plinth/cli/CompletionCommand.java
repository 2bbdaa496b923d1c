package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import picocli.CommandLine.Parameters;

/**
 * {@code plinth completion SHELL}: prints a script that knows the installed commands and flags. It
 * holds them itself, since starting Plinth for each Tab would take seconds.
 */
final class CompletionCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Print a completion script for bash, zsh or fish";

    private final Services services;
    private final Terminal terminal;

    @Parameters(paramLabel = "bash|zsh|fish", description = "The shell")
    String shell = "";

    CompletionCommand(Services services, Terminal terminal) {
        this.services = services;
        this.terminal = terminal;
    }

    @Override
    public int execute() {
        Vocabulary vocabulary = Vocabulary.of(services);
        terminal.print(
                switch (shell.toLowerCase(Locale.ROOT)) {
                    case "bash" -> script("plinth.bash", vocabulary, CompletionCommand::posix);
                    case "zsh" -> script("plinth.zsh", vocabulary, CompletionCommand::posix);
                    case "fish" -> script("plinth.fish", vocabulary, CompletionCommand::fish);
                    default ->
                            throw new UsageException(
                                    "There is completion for bash, zsh and fish, not for \"%s\""
                                            .formatted(shell));
                });
        return Command.SUCCESS;
    }

    /** Fills a shell's template with one table, whose rows are PLACE:WORD:VALUE:SUMMARY. */
    private static String script(String name, Vocabulary vocabulary, UnaryOperator<String> quote) {
        var rows = new ArrayList<String>();
        for (Vocabulary.Place place : vocabulary.places()) {
            place.words().forEach(word -> rows.add(row(place.name(), word)));
            if (place.takesFiles()) {
                rows.add(place.name() + "::FILE:");
            }
        }
        vocabulary.shared().forEach(word -> rows.add(row("*", word)));
        try (InputStream template = CompletionCommand.class.getResourceAsStream(name)) {
            return new String(template.readAllBytes(), UTF_8)
                    .replace(
                            "@ROWS@",
                            rows.stream().map(quote).collect(Collectors.joining(" \\\n    ")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** VALUE is empty for a switch; otherwise FILE, DIR, ANY, or the choices. */
    private static String row(String place, Vocabulary.Word word) {
        String label = word.valueLabel();
        String value =
                label.isEmpty() || label.equals("FILE") || label.equals("DIR") ? label : "ANY";
        return String.join(
                ":",
                place,
                word.text(),
                word.choices().isEmpty() ? value : String.join(" ", word.choices()),
                Printable.line(word.summary()));
    }

    private static String posix(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    private static String fish(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }
}
