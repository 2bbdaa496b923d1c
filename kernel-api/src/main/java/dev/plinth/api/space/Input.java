package dev.plinth.api.space;

import java.util.Optional;
import java.util.Set;

/**
 * The keyboard, the mouse and the gamepad during one frame.
 *
 * @param held the buttons that are down, and those that were tapped since the frame before
 * @param mouseX how far the mouse moved to the right since the frame before, in pixels
 * @param mouseY how far it moved down
 * @param cursor empty while the pointer is locked
 * @param wheel notches that the wheel turned away from the user since the frame before
 * @param typed the text typed since the frame before, with a line feed for Enter and U+0008 for
 *     Backspace
 */
public record Input(
        Set<Button> held,
        float mouseX,
        float mouseY,
        Optional<Cursor> cursor,
        Stick leftStick,
        Stick rightStick,
        float wheel,
        String typed) {
    public static final Input NONE = new Input(Set.of(), 0, 0);

    public Input {
        held = Set.copyOf(held);
    }

    /** With no turn of the wheel and no text. */
    public Input(
            Set<Button> held,
            float mouseX,
            float mouseY,
            Optional<Cursor> cursor,
            Stick leftStick,
            Stick rightStick) {
        this(held, mouseX, mouseY, cursor, leftStick, rightStick, 0, "");
    }

    /** With no cursor and no gamepad. */
    public Input(Set<Button> held, float mouseX, float mouseY) {
        this(held, mouseX, mouseY, Optional.empty(), Stick.AT_REST, Stick.AT_REST);
    }

    /** The same, with more text typed. Any thread. */
    public Input withTyped(String more) {
        return more.isEmpty()
                ? this
                : new Input(
                        held, mouseX, mouseY, cursor, leftStick, rightStick, wheel, typed + more);
    }

    /** Pixels from the window's top left corner. */
    public record Cursor(float x, float y) {}

    /** Right and forward, each from -1 to 1, and exactly 0 at rest. */
    public record Stick(float x, float y) {
        public static final Stick AT_REST = new Stick(0, 0);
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
        MOUSE_RIGHT,
        F,
        V,
        ESCAPE,
        DIGIT_1,
        DIGIT_2,
        DIGIT_3,
        DIGIT_4,
        PAD_SOUTH,
        PAD_EAST,
        PAD_WEST,
        PAD_NORTH,
        PAD_UP,
        PAD_RIGHT,
        PAD_DOWN,
        PAD_LEFT,
        PAD_LEFT_BUMPER,
        PAD_LEFT_TRIGGER,
        PAD_RIGHT_TRIGGER
    }
}
