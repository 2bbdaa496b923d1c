package dev.plinth.api.space;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the user has typed since the frame before. Immutable.
 *
 * @param strokes in the order of typing
 * @param composing what an input method is still putting together, to be shown at the caret
 */
public record Typing(List<Stroke> strokes, String composing) {
    /** Nothing is typed. */
    public static final Typing NONE = new Typing(List.of(), "");

    /** Copies the strokes. */
    public Typing {
        strokes = List.copyOf(strokes);
    }

    /** Makes one of these strokes, with no input method at work. */
    public static Typing of(Stroke... strokes) {
        return new Typing(List.of(strokes), "");
    }

    /** Reads text in which a line feed is Enter, and U+0008 is Backspace. */
    public static Typing of(String text) {
        var strokes = new ArrayList<Stroke>();
        for (String part : text.splitWithDelimiters("[\n\\x08]", -1)) {
            switch (part) {
                case "" -> {}
                case "\n" -> strokes.add(new Command(Key.ENTER));
                case "\b" -> strokes.add(new Command(Key.BACKSPACE));
                default -> strokes.add(new Text(part));
            }
        }
        return new Typing(strokes, "");
    }

    /** The text, with a line feed for Enter and U+0008 for Backspace, and no other command. */
    public String text() {
        return strokes.stream()
                .map(
                        stroke ->
                                switch (stroke) {
                                    case Text(String text) -> text;
                                    case Command command when command.key() == Key.ENTER -> "\n";
                                    case Command command when command.key() == Key.BACKSPACE ->
                                            "\b";
                                    case Command _, Pasted _, Dropped _ -> "";
                                })
                .collect(Collectors.joining());
    }

    /** These strokes, and then those of another. */
    public Typing then(Typing more) {
        return new Typing(
                Stream.concat(strokes.stream(), more.strokes.stream()).toList(), composing);
    }

    /** Some text, a command, or something that the user hands over. */
    public sealed interface Stroke {}

    /** Text that was typed, pasted or composed. It may hold any character. */
    public record Text(String text) implements Stroke {}

    /**
     * The clipboard's text, pasted while no pane has the keyboard; empty if it holds none. Scenes
     * never hear it.
     */
    public record Pasted(String text) implements Stroke {}

    /** A file that was dropped on the window. Scenes never hear it. */
    public record Dropped(Path file) implements Stroke {}

    /**
     * A key that edits.
     *
     * @param selecting whether Shift was down
     * @param byWord whether the platform's key for whole words was down
     */
    public record Command(Key key, boolean selecting, boolean byWord) implements Stroke {
        /** Makes a key that was struck alone. */
        public Command(Key key) {
            this(key, false, false);
        }
    }

    /** What a command does. */
    public enum Key {
        /** Submits. */
        ENTER,
        /** Gives the keyboard back. */
        ESCAPE,
        /** Goes to the next field. */
        TAB,
        /** Deletes backwards. */
        BACKSPACE,
        /** Deletes forwards. */
        DELETE,
        /** The left arrow. */
        LEFT,
        /** The right arrow. */
        RIGHT,
        /** The up arrow. */
        UP,
        /** The down arrow. */
        DOWN,
        /** Goes to the start. */
        HOME,
        /** Goes to the end. */
        END,
        /** Selects everything. */
        SELECT_ALL,
        /** Copies the selection. */
        COPY,
        /** Copies the selection, and deletes it. */
        CUT,
        /** Takes the last change back. */
        UNDO,
        /** Makes the change that was taken back again. */
        REDO
    }
}
