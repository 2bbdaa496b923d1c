package dev.plinth.api.text;

import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Typing;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line that the user edits, with its caret and its selection. Frame thread only. */
public final class TextField {
    private static final Color SELECTION = Color.ofSrgb(0.25f, 0.5f, 1, 0.4f);
    private static final float STROKE_EMS = 0.07f;
    private static final Pattern BREAKS = Pattern.compile("\\R|\\p{Cc}");

    private final int maxLength;
    private String text = "";
    private String composing = "";
    private int caret;

    /** The other end of the selection. */
    private int anchor;

    private @Nullable TextBlock painted;
    private float left;
    private Rect caretArea = new Rect(0, 0, 0, 0);

    /** Makes an empty one, which takes up to so many UTF-16 units. */
    public TextField(int maxLength) {
        this.maxLength = maxLength;
    }

    /** What it holds, without what is being composed. */
    public String text() {
        return text;
    }

    /** Replaces the text, and puts the caret at its end. The same text changes nothing. */
    public void setText(String value) {
        if (!value.equals(text)) {
            select(0, text.length());
            insert(value);
        }
    }

    /** Obeys strokes up to the first Enter, Escape or Tab, and says whether there was one. */
    public Outcome type(Typing typing, Consumer<String> clipboard) {
        composing = clean(typing.composing(), maxLength);
        for (Typing.Stroke stroke : typing.strokes()) {
            Outcome outcome =
                    switch (stroke) {
                        case Typing.Text(String typed) -> {
                            insert(typed);
                            yield Outcome.EDITING;
                        }
                        case Typing.Command command -> obey(command, clipboard);
                        case Typing.Pasted _, Typing.Dropped _ -> Outcome.EDITING;
                    };
            if (outcome != Outcome.EDITING) {
                composing = "";
                return outcome;
            }
        }
        return Outcome.EDITING;
    }

    private Outcome obey(Typing.Command command, Consumer<String> clipboard) {
        boolean collapses = caret != anchor && !command.selecting();
        switch (command.key()) {
            case ENTER -> {
                return Outcome.SUBMITTED;
            }
            case ESCAPE -> {
                return Outcome.LEFT;
            }
            case TAB -> {
                return command.selecting() ? Outcome.PREVIOUS : Outcome.NEXT;
            }
            case LEFT -> move(collapses ? start() : before(command.byWord()), command.selecting());
            case RIGHT -> move(collapses ? end() : after(command.byWord()), command.selecting());
            case HOME, UP -> move(0, command.selecting());
            case END, DOWN -> move(text.length(), command.selecting());
            case BACKSPACE -> delete(before(command.byWord()));
            case DELETE -> delete(after(command.byWord()));
            case UNDO, REDO -> {}
            case SELECT_ALL -> select(0, text.length());
            case COPY, CUT -> {
                if (caret != anchor) {
                    clipboard.accept(text.substring(start(), end()));
                    if (command.key() == Typing.Key.CUT) {
                        insert("");
                    }
                }
            }
        }
        return Outcome.EDITING;
    }

    /** Moves the caret to a pixel of the box that was last painted, as a click or a drag does. */
    public void point(float x, boolean selecting) {
        if (painted != null && composing.isEmpty()) {
            move(Math.min(painted.indexAt(x - left, 0), text.length()), selecting);
        }
    }

    /** Selects the word at the caret, as a double click does. */
    public void selectWord() {
        BreakIterator words = BreakIterator.getWordInstance(Locale.ROOT);
        words.setText(text);
        int end = caret < text.length() ? words.following(caret) : caret;
        select(end == 0 ? 0 : words.preceding(end), end);
    }

    /**
     * Returns its quads, measured from the corner of a box, which they may overflow. Text that is
     * too long slides to keep the caret in sight.
     *
     * @param box its size, in the unit of the style's
     * @param across where shorter text stands: 0 is left and 1 is right
     * @param down where it stands from the top, likewise
     */
    public List<Quad> paint(
            Typesetter typesetter, TextStyle style, Rect box, float across, float down, Mode mode) {
        String shown = text.substring(0, caret) + composing + text.substring(caret);
        TextBlock block = typesetter.layout(shown, style, TextBox.UNBOUNDED);
        painted = block;
        float stroke = Math.max(1, Math.round(STROKE_EMS * style.size()));
        float at = block.caret(caret + composing.length()).x();
        float width = Math.max(block.width(), block.caret(shown.length()).x());
        float spare = box.width() - stroke - width;
        if (spare >= 0 || mode == Mode.IDLE) {
            left = Math.max(0, Math.round(spare * across));
        } else {
            left = Math.min(Math.max(left, -at), box.width() - stroke - at);
            left = Math.clamp(left, spare, 0);
        }
        float top = Math.round((box.height() - block.height()) * down);
        caretArea = new Rect(Math.round(left + at), top, stroke, block.height());
        var quads = new ArrayList<Quad>();
        for (TextBlock.Cluster cluster : block.lines().getFirst().clusters()) {
            var area =
                    new Rect(
                            left + cluster.left(),
                            top,
                            cluster.right() - cluster.left(),
                            block.height());
            int index = cluster.start();
            if (index >= caret && index < caret + composing.length()) {
                var line = new Rect(area.x(), area.bottom() - stroke, area.width(), stroke);
                quads.add(new Quad(line, style.color()));
            } else if (mode != Mode.IDLE && composing.isEmpty() && within(index)) {
                quads.add(new Quad(area, SELECTION));
            }
        }
        block.quads().forEach(quad -> quads.add(quad.placed(left, top, 1)));
        if (mode == Mode.CARET_ON) {
            quads.add(new Quad(caretArea, style.color()));
        }
        return quads;
    }

    /** Where the caret was last painted, from the box's corner. */
    public Rect caret() {
        return caretArea;
    }

    /** Whether it shows nothing, so that a placeholder may. */
    public boolean blank() {
        return text.isEmpty() && composing.isEmpty();
    }

    private boolean within(int index) {
        return index >= start() && index < end();
    }

    private int start() {
        return Math.min(caret, anchor);
    }

    private int end() {
        return Math.max(caret, anchor);
    }

    private void select(int from, int to) {
        anchor = from;
        caret = to;
    }

    private void move(int to, boolean selecting) {
        select(selecting ? anchor : to, to);
    }

    private void delete(int upTo) {
        if (caret == anchor) {
            anchor = upTo;
        }
        insert("");
    }

    private void insert(String typed) {
        String added = clean(typed, maxLength - text.length() + end() - start());
        text = text.substring(0, start()) + added + text.substring(end());
        move(start() + added.length(), false);
    }

    private static String clean(String typed, int room) {
        int length = Math.min(typed.length(), room);
        if (length > 0 && Character.isHighSurrogate(typed.charAt(length - 1))) {
            length--;
        }
        return BREAKS.matcher(typed.substring(0, length)).replaceAll(" ");
    }

    private int before(boolean byWord) {
        BreakIterator units = units(byWord);
        int at = caret;
        do {
            at = at == 0 ? 0 : units.preceding(at);
        } while (byWord && at > 0 && Character.isWhitespace(text.charAt(at)));
        return at;
    }

    private int after(boolean byWord) {
        BreakIterator units = units(byWord);
        int at = caret;
        do {
            at = at == text.length() ? at : units.following(at);
        } while (byWord && at < text.length() && Character.isWhitespace(text.charAt(at - 1)));
        return at;
    }

    private BreakIterator units(boolean words) {
        BreakIterator units =
                words
                        ? BreakIterator.getWordInstance(Locale.ROOT)
                        : BreakIterator.getCharacterInstance(Locale.ROOT);
        units.setText(text);
        return units;
    }

    /** How some typing ended. */
    public enum Outcome {
        /** The user is still in the field. */
        EDITING,
        /** With Enter. */
        SUBMITTED,
        /** With Escape, or a click elsewhere. */
        LEFT,
        /** With Tab. */
        NEXT,
        /** With Shift and Tab. */
        PREVIOUS
    }

    /** How a field is shown. */
    public enum Mode {
        /** Without the focus. */
        IDLE,
        /** With the focus and its caret. */
        CARET_ON,
        /** With the focus, between two blinks. */
        CARET_OFF;

        /** That of a field with the focus, so many seconds after the user last touched it. */
        public static Mode blinking(double seconds) {
            return seconds % 1 < 0.6 ? CARET_ON : CARET_OFF;
        }
    }
}
