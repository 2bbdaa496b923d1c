package dev.plinth.api.space;

import java.util.Optional;
import java.util.Set;

/**
 * The keyboard, the mouse and the gamepad during one frame. Immutable.
 *
 * @param held the buttons that are down, and those that were tapped since the frame before
 * @param mouseX how far the mouse moved to the right since the frame before, in pixels
 * @param mouseY how far it moved down
 * @param cursor empty while the pointer is locked
 * @param wheel notches that the wheel turned away from the user since the frame before
 */
public record Input(
        Set<Button> held,
        float mouseX,
        float mouseY,
        Optional<Cursor> cursor,
        Stick leftStick,
        Stick rightStick,
        float wheel,
        Typing typing) {
    /** Nothing is pressed, and nothing moves. */
    public static final Input NONE = new Input(Set.of(), 0, 0);

    /** Copies the buttons. */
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
        this(held, mouseX, mouseY, cursor, leftStick, rightStick, 0, Typing.NONE);
    }

    /** With no cursor and no gamepad. */
    public Input(Set<Button> held, float mouseX, float mouseY) {
        this(held, mouseX, mouseY, Optional.empty(), Stick.AT_REST, Stick.AT_REST);
    }

    /** The same, with other typing. */
    public Input withTyping(Typing other) {
        return new Input(held, mouseX, mouseY, cursor, leftStick, rightStick, wheel, other);
    }

    /** Pixels from the window's top left corner. */
    public record Cursor(float x, float y) {}

    /** Right and forward, each from -1 to 1, and exactly 0 at rest. */
    public record Stick(float x, float y) {
        /** A stick that nobody touches. */
        public static final Stick AT_REST = new Stick(0, 0);
    }

    /** Letters name positions on a US keyboard, whatever the user's layout. */
    public enum Button {
        /** The W key. */
        W,
        /** The A key. */
        A,
        /** The S key. */
        S,
        /** The D key. */
        D,
        /** The Q key. */
        Q,
        /** The E key. */
        E,
        /** The up arrow. */
        UP,
        /** The down arrow. */
        DOWN,
        /** The left arrow. */
        LEFT,
        /** The right arrow. */
        RIGHT,
        /** The space bar. */
        SPACE,
        /** Shift. */
        SHIFT,
        /** Ctrl. */
        CONTROL,
        /** The mouse's left button. */
        MOUSE_LEFT,
        /** The mouse's right button. */
        MOUSE_RIGHT,
        /** The F key. */
        F,
        /** The V key. */
        V,
        /** Escape. */
        ESCAPE,
        /** The 1 key. */
        DIGIT_1,
        /** The 2 key. */
        DIGIT_2,
        /** The 3 key. */
        DIGIT_3,
        /** The 4 key. */
        DIGIT_4,
        /** The gamepad's lower face button: A, or cross. */
        PAD_SOUTH,
        /** Its right face button: B, or circle. */
        PAD_EAST,
        /** Its left face button: X, or square. */
        PAD_WEST,
        /** Its upper face button: Y, or triangle. */
        PAD_NORTH,
        /** Up on the directional pad. */
        PAD_UP,
        /** Right on the directional pad. */
        PAD_RIGHT,
        /** Down on the directional pad. */
        PAD_DOWN,
        /** Left on the directional pad. */
        PAD_LEFT,
        /** The left shoulder button. */
        PAD_LEFT_BUMPER,
        /** The left trigger, as a button. */
        PAD_LEFT_TRIGGER,
        /** The right trigger, as a button. */
        PAD_RIGHT_TRIGGER,
        /** The F1 key. */
        F1,
        /** The F2 key. */
        F2,
        /** The F3 key. */
        F3,
        /** The T key. */
        T,
        /** The B key. */
        B,
        /** The M key. */
        M,
        /** The P key. */
        P,
        /** The U key. */
        U,
        /** The key to the left of 1. */
        GRAVE;

        private final boolean types = !name().matches("(MOUSE|PAD)_.*|F\\d");

        /** Whether it is a key that a text field keeps to itself. */
        public boolean types() {
            return types;
        }
    }
}
