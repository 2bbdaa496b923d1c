package dev.plinth.bench;

import java.util.List;
import java.util.stream.Stream;

/** What a benchmark's arguments pick. Of a group that they do not name, everything is picked. */
final class Choice {
    private final List<String> words;

    /** Exits if a word is in no group. */
    Choice(String[] arguments, List<?>... groups) {
        words = List.of(arguments);
        List<?> known = Stream.of(groups).flatMap(List::stream).toList();
        if (!known.containsAll(words)) {
            System.err.println("Choose among " + known);
            System.exit(2);
        }
    }

    List<String> among(List<String> group) {
        List<String> named = group.stream().filter(words::contains).toList();
        return named.isEmpty() ? group : named;
    }
}
