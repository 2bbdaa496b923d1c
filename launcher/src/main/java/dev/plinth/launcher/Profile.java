package dev.plinth.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * The bundles that a command does without.
 *
 * @param words the command, and then any flags that must be given with it
 */
record Profile(List<String> words, Set<String> omitted) {
    /** The symbolic names of the bundles not to start. Each line is {@code WORD...: NAME...}. */
    static Set<String> omittedFor(List<String> arguments, Path profiles) throws IOException {
        return Files.readAllLines(profiles).stream()
                .map(line -> line.split(": ", 2))
                .map(
                        parts ->
                                new Profile(
                                        List.of(parts[0].split(" ")), Set.of(parts[1].split(" "))))
                .filter(profile -> profile.fits(arguments))
                .max(Comparator.comparingInt(profile -> profile.words.size()))
                .map(Profile::omitted)
                .orElse(Set.of());
    }

    private boolean fits(List<String> arguments) {
        return arguments.indexOf(words.getFirst()) == 0
                && arguments.stream()
                        .map(argument -> argument.split("=", 2)[0])
                        .toList()
                        .containsAll(words);
    }
}
