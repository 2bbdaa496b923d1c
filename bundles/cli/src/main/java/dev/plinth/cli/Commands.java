package dev.plinth.cli;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The installed commands. A name may have two words, of which the first names a group. */
final class Commands {
    private final SortedMap<String, Command> byName = new TreeMap<>();

    Commands(Services services) {
        services.all(Command.class).forEach(command -> byName.putIfAbsent(command.name(), command));
    }

    static List<String> words(Command command) {
        return List.of(command.name().split(" ", -1));
    }

    Collection<Command> all() {
        return byName.values();
    }

    /** The command whose name the arguments start with; the longer name, if two fit. */
    Optional<Command> startOf(List<String> arguments) {
        return all().stream()
                .filter(command -> Collections.indexOfSubList(arguments, words(command)) == 0)
                .max(Comparator.comparingInt(command -> words(command).size()));
    }

    List<Command> group(String word) {
        return all().stream().filter(command -> command.name().startsWith(word + " ")).toList();
    }

    static String table(Collection<Command> commands) {
        return commands.stream()
                .map(command -> "  %-13s %s".formatted(command.name(), command.summary()))
                .collect(Collectors.joining("\n", "Commands:\n", "\n"));
    }
}
