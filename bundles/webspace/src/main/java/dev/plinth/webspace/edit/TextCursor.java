package dev.plinth.webspace.edit;

import dev.plinth.api.space.Typing;
import dev.plinth.api.text.Typesetter;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.RichText.Block;
import dev.plinth.webspace.document.RichText.Marks;
import dev.plinth.webspace.replica.Replica;
import dev.plinth.webspace.replica.SharedText;
import dev.plinth.webspace.replica.SharedText.Letter;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * This player's caret and selection in a text that others may be typing in. Both hold on to
 * letters, so they stay in place as text comes and goes before them. Offsets count UTF-16 units of
 * {@link #text}. Frame thread only.
 */
public final class TextCursor {
    /** What can be laid out at once. */
    static final int MAX_LENGTH = Typesetter.MAX_LENGTH;

    private final Editor editor;
    private final Replica replica;
    private final String id;
    private SharedText shared;
    private long readAt;
    private String text = "";

    /** The letter before each offset; a pair of surrogates has its letter twice. */
    private final List<Letter> before = new ArrayList<>();

    /** The offset after each letter, by its id. */
    private final Map<String, Integer> after = new HashMap<>();

    private String caret = "";
    private String anchor = "";
    private String gesture;

    /** Stands at the end of the selected text. */
    public TextCursor(Editor editor) {
        editor.requireRightToObjects();
        if (!(editor.unlocked().content() instanceof Content.Text)) {
            throw new Refusal("Select a text first");
        }
        this.editor = editor;
        replica = editor.replica();
        id = editor.selected().id();
        gesture = editor.newGesture();
        shared = replica.text(id);
        index();
        moveTo(text.length(), false);
    }

    /** Whether its object is still there, selected and unlocked. */
    public boolean alive() {
        return editor.selection()
                .filter(
                        object ->
                                object.id().equals(id)
                                        && !object.locked()
                                        && object.content() instanceof Content.Text)
                .isPresent();
    }

    /** A line for each paragraph. */
    public String text() {
        if (readAt != replica.digest()) {
            shared = replica.text(id);
            index();
        }
        return text;
    }

    public int caret() {
        return offsetOf(caret);
    }

    public int start() {
        return Math.min(caret(), offsetOf(anchor));
    }

    public int end() {
        return Math.max(caret(), offsetOf(anchor));
    }

    public void moveTo(int offset, boolean selecting) {
        caret = before.get(Math.clamp(offset, 0, text().length())).id();
        anchor = selecting ? anchor : caret;
        gesture = editor.newGesture();
    }

    public void selectAll() {
        moveTo(0, false);
        moveTo(text().length(), true);
    }

    /** Replaces the selection. */
    public void type(String typed) {
        String added = printable(typed);
        if (text().length() - (end() - start()) + added.length() > MAX_LENGTH && !added.isEmpty()) {
            throw new Refusal("A text holds at most " + MAX_LENGTH + " characters");
        }
        editor.requireRightToObjects();
        int start = start();
        Letter previous = before.get(start);
        Letter model =
                previous.text().equals(SharedText.BREAK) && start < text.length()
                        ? before.get(start + 1)
                        : previous;
        Block block = before.get(text.lastIndexOf('\n', start - 1) + 1).block();
        var edits = new ArrayList<>(letters(start, end()).stream().map(shared::deleting).toList());
        edits.addAll(
                shared.typing(
                        previous,
                        added,
                        SharedText.styleOf(Block.PLAIN, model.marks()),
                        SharedText.styleOf(block, Marks.NONE),
                        replica.typingName()));
        apply(edits, gesture);
        caret = added.isEmpty() ? previous.id() : SharedText.idOf(edits.getLast());
        anchor = caret;
        // Each word is undone by itself.
        gesture = added.isBlank() && !added.isEmpty() ? editor.newGesture() : gesture;
    }

    /** Obeys a key that needs no layout. Up and down go by paragraphs. */
    public void obey(Typing.Command key, Consumer<String> clipboard) {
        boolean collapses = start() != end() && !key.selecting();
        int lineStart = text().lastIndexOf('\n', caret() - 1) + 1;
        int lineEnd = (text + "\n").indexOf('\n', caret());
        switch (key.key()) {
            case ENTER -> type("\n");
            case LEFT -> moveTo(collapses ? start() : step(-1, key.byWord()), key.selecting());
            case RIGHT -> moveTo(collapses ? end() : step(1, key.byWord()), key.selecting());
            case HOME -> moveTo(key.byWord() ? 0 : lineStart, key.selecting());
            case END -> moveTo(key.byWord() ? text.length() : lineEnd, key.selecting());
            case UP -> moveTo(lineStart - 1, key.selecting());
            case DOWN -> moveTo(lineEnd + 1, key.selecting());
            case BACKSPACE, DELETE -> {
                if (start() == end()) {
                    anchor =
                            before.get(step(key.key() == Typing.Key.DELETE ? 1 : -1, key.byWord()))
                                    .id();
                }
                type("");
            }
            case SELECT_ALL -> selectAll();
            case COPY, CUT -> {
                if (start() != end()) {
                    clipboard.accept(text.substring(start(), end()));
                }
                if (key.key() == Typing.Key.CUT) {
                    type("");
                }
            }
            case UNDO -> editor.undo();
            case REDO -> editor.redo();
            case ESCAPE, TAB -> {}
        }
    }

    /** Styles the selection, or else the caret's paragraph. Asking for a mark again removes it. */
    public void style(Styling styling) {
        editor.requireRightToObjects();
        int first = text().lastIndexOf('\n', start() - 1) + 1;
        var edits = new ArrayList<Edit>();
        if (styling.ofParagraphs()) {
            for (Letter letter : letters(first - 1, end())) {
                if (letter.text().equals(SharedText.BREAK)) {
                    edits.add(
                            shared.restyling(
                                    letter,
                                    SharedText.styleOf(styling.apply(letter.block()), Marks.NONE)));
                }
            }
        } else {
            List<Letter> chosen =
                    start() == end()
                            ? letters(first, (text + "\n").indexOf('\n', first))
                            : letters(start(), end());
            chosen.removeIf(letter -> letter.text().equals(SharedText.BREAK));
            var marks = new HashMap<String, Marks>();
            chosen.forEach(letter -> marks.computeIfAbsent(letter.style(), _ -> letter.marks()));
            boolean on =
                    !marks.values().stream()
                            .allMatch(each -> styling.apply(each, true).equals(each));
            for (Letter letter : chosen) {
                Marks old = Objects.requireNonNull(marks.get(letter.style()));
                edits.add(
                        shared.restyling(
                                letter, SharedText.styleOf(Block.PLAIN, styling.apply(old, on))));
            }
        }
        apply(edits, "");
    }

    /** With line feeds, and no other control character or half of a pair. */
    static String printable(String typed) {
        return typed.replaceAll("\\R", "\n")
                .replace('\t', ' ')
                .replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n]]", "");
    }

    private void apply(List<Edit> edits, String step) {
        if (!edits.isEmpty()) {
            replica.beginTyping(id);
            editor.apply(edits, step);
        }
    }

    private List<Letter> letters(int from, int to) {
        return new ArrayList<>(new LinkedHashSet<>(before.subList(from + 1, to + 1)));
    }

    /** A text that was replaced whole has other letters, which leaves the caret at its end. */
    private int offsetOf(String letter) {
        int end = text().length();
        return after.getOrDefault(letter, end);
    }

    private int step(int direction, boolean byWord) {
        BreakIterator units =
                byWord
                        ? BreakIterator.getWordInstance(Locale.ROOT)
                        : BreakIterator.getCharacterInstance(Locale.ROOT);
        units.setText(text());
        int next = direction < 0 ? units.preceding(caret()) : units.following(caret());
        return next == BreakIterator.DONE ? caret() : next;
    }

    private void index() {
        readAt = replica.digest();
        before.clear();
        after.clear();
        var all = new StringBuilder();
        for (Letter letter : shared.letters()) {
            all.append(letter.text());
            before.addAll(Collections.nCopies(letter.text().length(), letter));
            after.put(letter.id(), all.length() - 1);
        }
        text = all.substring(1);
    }
}
