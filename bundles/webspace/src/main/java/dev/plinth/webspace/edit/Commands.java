package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Complaint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The commands that follow a slash. The editor's buttons run them too. */
public final class Commands {
    /** {@code action} takes the rest of the line. */
    public record Entry(String name, String arguments, String summary, Consumer<String> action) {}

    private final List<Entry> entries = new ArrayList<>();

    public void add(String name, String arguments, String summary, Consumer<String> action) {
        entries.add(new Entry(name, arguments, summary, action));
    }

    /** Those that a line could become. */
    public List<Entry> matching(String line) {
        String word = Words.split(line).getFirst();
        boolean whole = line.stripLeading().contains(" ");
        return entries.stream()
                .filter(entry -> whole ? entry.name.equals(word) : entry.name.startsWith(word))
                .toList();
    }

    /** Throws a {@link Refusal} if it cannot be done. */
    public void run(String line) {
        List<String> words = Words.split(line);
        entries.stream()
                .filter(entry -> entry.name.equals(words.getFirst()))
                .findFirst()
                .orElseThrow(
                        () ->
                                new Refusal(
                                        "There is no command "
                                                + Complaint.quote("/" + words.getFirst())))
                .action
                .accept(words.getLast());
    }
}
