package dev.plinth.api.space;

import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One frame's panes. What they ask here decides where the next frame's input goes, and what a pane
 * gets is missing from {@link Frame#input}. Frame thread only.
 */
public final class Panes {
    private final Map<Pane, Input> routed;
    private final List<Shown> shown = new ArrayList<>();
    private @Nullable Focus focus;
    private @Nullable String copied;

    private record Shown(Pane pane, Sheet.Plane plane, int order) {}

    /** For the frame loop, which says what each pane of the frame before gets. */
    public Panes(Map<Pane, Input> routed) {
        this.routed = Map.copyOf(routed);
    }

    /** Draws a pane in this frame. Its sheets should be of the same plane and order. */
    public void show(Pane pane, Sheet.Plane plane, int order) {
        shown.add(new Shown(pane, plane, order));
    }

    /**
     * A pane's share of this frame's input. It has a cursor, the left button and the wheel while it
     * covers the cursor, and for as long as a press that began on it lasts. It has the typing while
     * it has the focus, where a click elsewhere arrives as Escape.
     */
    public Input inputOf(Pane pane) {
        return routed.getOrDefault(pane, Input.NONE);
    }

    /** Whether a pane has the pointer, which therefore is on nothing in the world. */
    public boolean havePointer() {
        return routed.values().stream().anyMatch(input -> input.cursor().isPresent());
    }

    /**
     * Asks for the keyboard in the next frame. The first to ask has it.
     *
     * @param caret in pixels; an input method shows its candidates there
     */
    public void focus(Pane pane, Rect caret) {
        if (focus == null) {
            focus = new Focus(pane, caret);
        }
    }

    /** Who has asked for the keyboard. */
    public Optional<Focus> focus() {
        return Optional.ofNullable(focus);
    }

    /** Puts text on the clipboard, at the user's request. */
    public void copy(String text) {
        copied = text;
    }

    /** What {@link #copy} was last given in this frame. */
    public Optional<String> copied() {
        return Optional.ofNullable(copied);
    }

    /** Those that have been shown, the lowest first. */
    public List<Pane> shown() {
        return shown.stream()
                .sorted(Comparator.comparing(Shown::plane).thenComparingInt(Shown::order))
                .map(Shown::pane)
                .toList();
    }

    /** A pane that has the keyboard, and its caret. */
    public record Focus(Pane pane, Rect caret) {}
}
