package dev.plinth.api.space;

import java.util.Set;

/**
 * The keyboard and the mouse during one frame.
 *
 * @param held the buttons that are down, and those that were tapped since the frame before
 * @param mouseX how far the mouse moved to the right since the frame before, in pixels
 * @param mouseY how far it moved down
 */
public record Input(Set<Button> held, float mouseX, float mouseY) {
    public static final Input NONE = new Input(Set.of(), 0, 0);

    public Input {
        held = Set.copyOf(held);
    }

    /** Letters name positions on a US keyboard, whatever the user's layout. */
    public enum Button {
        W,
        A,
        S,
        D,
        Q,
        E,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        SPACE,
        SHIFT,
        CONTROL,
        MOUSE_LEFT,
        MOUSE_RIGHT
    }
}
