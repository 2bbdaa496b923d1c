package dev.plinth.webspace.replica;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.RichText;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Marks;
import dev.plinth.webspace.document.RichText.Paragraph;
import dev.plinth.webspace.document.RichText.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A text that several players type in at once. Each letter is a register that names the letter
 * after which it was typed, and of two that name the same, the later comes first. A deleted letter
 * keeps its place. Immutable.
 */
public final class SharedText {
    /** Starts each paragraph, the first included, and holds its style. */
    public static final String BREAK = "\n";

    private static final String AFTER = "<";

    /**
     * A code point, or a break.
     *
     * @param text empty once it is deleted
     * @param style the HTML of an "x" that looks like it
     */
    public record Letter(String field, String text, String style) {
        /** Never changes, and so can hold a caret. */
        public String id() {
            return field.split(AFTER, 2)[0];
        }

        public Block block() {
            return sample(style).block();
        }

        public Marks marks() {
            return marksOf(sample(style));
        }
    }

    private final String item;
    private final String startHtml;
    private final RichText start;
    private final List<Letter> letters = new ArrayList<>();

    SharedText(String item, String html, Map<String, Write> writes) {
        this.item = item;
        startHtml = html;
        start = RichText.parse(html);
        var followers = new HashMap<String, List<String>>();
        for (String field : new TreeSet<>(writes.keySet())) {
            String[] parts = field.split(AFTER, 2);
            if (parts.length == 2) {
                followers.computeIfAbsent(parts[1], _ -> new ArrayList<>()).add(field);
            }
        }
        var waiting = new ArrayDeque<Letter>();
        for (Letter first : spell(start)) {
            // The first break stays, so that there is always a place to type.
            Letter written = current(first, writes);
            waiting.push(letters.isEmpty() && !written.text.equals(BREAK) ? first : written);
            while (!waiting.isEmpty()) {
                Letter letter = waiting.pop();
                letters.add(letter);
                for (String field :
                        Objects.requireNonNullElse(
                                followers.remove(letter.id()), List.<String>of())) {
                    waiting.push(current(new Letter(field, "", ""), writes));
                }
            }
        }
    }

    public static String styleOf(Block block, Marks marks) {
        return new RichText(List.of(new Paragraph(block, List.of(new Run("x", marks))))).html();
    }

    /** In order, the deleted ones too. The first is a break. */
    public List<Letter> letters() {
        return Collections.unmodifiableList(letters);
    }

    /**
     * The edits that type text after a letter.
     *
     * @param name of this act of typing: unique, and sorting after every earlier one's
     */
    public List<Edit> typing(
            Letter after, String text, String style, String breakStyle, String name) {
        var edits = new ArrayList<Edit>();
        String previous = after.id();
        for (int codePoint : text.codePoints().toArray()) {
            String id = name + edits.size();
            edits.add(
                    new Edit(
                            item,
                            id + AFTER + previous,
                            Character.toString(codePoint)
                                    + (codePoint == '\n' ? breakStyle : style)));
            previous = id;
        }
        return edits;
    }

    /** The id of the letter that an edit from {@link #typing} makes. */
    public static String idOf(Edit typed) {
        return new Letter(typed.field(), "", "").id();
    }

    public Edit deleting(Letter letter) {
        return new Edit(item, letter.field, "");
    }

    public Edit restyling(Letter letter, String style) {
        return new Edit(item, letter.field, letter.text + style);
    }

    /**
     * The edits that repeat here what was typed in another copy, which counted from another start.
     * The stretch that changed there is found by what stands before it, or else from the end.
     */
    List<Edit> retyping(SharedText other, String name) {
        List<Letter> was = spell(other.start);
        List<Letter> typed = other.shown();
        List<Letter> here = shown();
        int head = alike(was, typed);
        int tail =
                Math.min(
                        alike(was.reversed(), typed.reversed()),
                        Math.min(was.size(), typed.size()) - head);
        List<Letter> removed = was.subList(head, was.size() - tail);
        List<Letter> added = typed.subList(head, typed.size() - tail);
        int at = alike(was, here) >= head ? head : Math.max(1, here.size() - tail - removed.size());
        List<Letter> rest = here.subList(at, here.size());
        var edits = new ArrayList<Edit>();
        if (alike(removed, rest) == removed.size()) {
            rest.subList(0, removed.size()).forEach(letter -> edits.add(deleting(letter)));
        }
        if (!added.isEmpty()) {
            String words = added.stream().map(Letter::text).collect(Collectors.joining());
            edits.addAll(typing(here.get(at - 1), words, added.getFirst().style, "", name));
        }
        return edits;
    }

    private static int alike(List<Letter> one, List<Letter> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size())
                && one.get(count).text.equals(other.get(count).text)) {
            count++;
        }
        return count;
    }

    private List<Letter> shown() {
        return letters.stream().filter(letter -> !letter.text.isEmpty()).toList();
    }

    /** The author's own markup for as long as it says the same. */
    String html() {
        var samples = new HashMap<String, Paragraph>();
        var paragraphs = new ArrayList<Paragraph>();
        var runs = new ArrayList<Run>();
        var run = new StringBuilder();
        Block block = letters.getFirst().block();
        Marks marks = Marks.NONE;
        for (Letter letter :
                Stream.concat(shown().stream().skip(1), Stream.of(new Letter("", BREAK, "")))
                        .toList()) {
            Paragraph sample = samples.computeIfAbsent(letter.style, SharedText::sample);
            boolean breaks = letter.text.equals(BREAK);
            if (!run.isEmpty() && (breaks || !marksOf(sample).equals(marks))) {
                runs.add(new Run(run.toString(), marks));
                run.setLength(0);
            }
            if (breaks) {
                paragraphs.add(new Paragraph(block, runs));
                runs.clear();
                block = sample.block();
            } else {
                marks = marksOf(sample);
                run.append(letter.text);
            }
        }
        var text = new RichText(paragraphs);
        return text.equals(start) ? startHtml : text.html();
    }

    /** The style in a letter's register. */
    static String styleIn(String value) {
        return value.isEmpty() ? "" : value.substring(Character.charCount(value.codePointAt(0)));
    }

    private static Letter current(Letter unwritten, Map<String, Write> writes) {
        Write write = writes.get(unwritten.field);
        String value = write == null ? null : write.value();
        if (value == null) {
            return unwritten;
        }
        String style = styleIn(value);
        return new Letter(
                unwritten.field, value.substring(0, value.length() - style.length()), style);
    }

    private static List<Letter> spell(RichText text) {
        var spelled = new ArrayList<Letter>();
        BiConsumer<String, String> add =
                (letter, style) -> spelled.add(new Letter("." + spelled.size(), letter, style));
        for (Paragraph paragraph : text.paragraphs()) {
            add.accept(BREAK, styleOf(paragraph.block(), Marks.NONE));
            for (Run run : paragraph.runs()) {
                String style = styleOf(Block.PLAIN, run.marks());
                run.text().codePoints().forEach(c -> add.accept(Character.toString(c), style));
            }
        }
        if (spelled.isEmpty()) {
            add.accept(BREAK, "");
        }
        return spelled;
    }

    private static Paragraph sample(String style) {
        return RichText.parse(style).paragraphs().stream()
                .findFirst()
                .orElse(new Paragraph(Block.PLAIN, List.of()));
    }

    private static Marks marksOf(Paragraph sample) {
        return sample.runs().isEmpty() ? Marks.NONE : sample.runs().getFirst().marks();
    }
}
