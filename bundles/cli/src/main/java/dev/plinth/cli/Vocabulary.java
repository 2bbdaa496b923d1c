package dev.plinth.cli;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a shell may offer at each point of a command line. Names go into scripts as they are, so
 * those that a shell would read as anything but a word are left out.
 *
 * @param places the start of the line first, then each group and command
 * @param shared the flags that fit everywhere
 */
record Vocabulary(List<Place> places, List<Word> shared) {
    private static final Pattern PLAIN = Pattern.compile("[\\w.-]+( [\\w.-]+)?");

    /** The words that may follow a command's name, which is empty at the start of the line. */
    record Place(String name, List<Word> words, boolean takesFiles) {}

    /** A flag, or a word of a command. A value label such as FILE or a|b says what follows it. */
    record Word(String text, String valueLabel, String summary) {
        List<String> choices() {
            return valueLabel.matches("[\\w.-]+(\\|[\\w.-]+)+")
                    ? List.of(valueLabel.split("\\|", -1))
                    : List.of();
        }
    }

    static Vocabulary of(Services services) {
        var words = new TreeMap<String, List<Word>>();
        var takeFiles = new HashSet<String>();
        add(words, "", new Word("--version", "", "Print the version"));
        for (Command command : new Commands(services).all()) {
            if (!PLAIN.matcher(command.name()).matches()) {
                continue;
            }
            List<String> name = Commands.words(command);
            if (name.size() == 2) {
                add(
                        words,
                        "",
                        new Word(name.getFirst(), "", "The " + name.getFirst() + " commands"));
            }
            add(
                    words,
                    name.size() == 2 ? name.getFirst() : "",
                    new Word(name.getLast(), "", command.summary()));
            words.putIfAbsent(command.name(), new ArrayList<>());
            for (Command.Argument argument : command.arguments()) {
                add(
                        words,
                        command.name(),
                        new Word(argument.name(), argument.valueLabel(), argument.summary()));
            }
            if (command.arguments().stream()
                    .allMatch(argument -> argument.name().startsWith("-"))) {
                takeFiles.add(command.name());
            }
        }
        return new Vocabulary(
                words.entrySet().stream()
                        .map(
                                place ->
                                        new Place(
                                                place.getKey(),
                                                place.getValue(),
                                                takeFiles.contains(place.getKey())))
                        .toList(),
                Stream.concat(
                                SharedOptions.known(services).stream()
                                        .map(
                                                option ->
                                                        new Word(
                                                                option.flag(),
                                                                option.valueLabel(),
                                                                option.summary())),
                                Stream.of(new Word("--help", "", "Print the help")))
                        .toList());
    }

    private static void add(Map<String, List<Word>> words, String place, Word word) {
        List<Word> known = words.computeIfAbsent(place, _ -> new ArrayList<>());
        if (PLAIN.matcher(word.text()).matches()
                && known.stream().noneMatch(other -> other.text().equals(word.text()))) {
            known.add(word);
        }
    }
}
