package dev.plinth.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_2;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_3;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_4;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_B;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_D;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_E;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F2;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F3;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_M;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_P;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_T;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_U;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_V;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_W;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_STICKY_KEYS;
import static org.lwjgl.glfw.GLFW.GLFW_STICKY_MOUSE_BUTTONS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetKey;
import static org.lwjgl.glfw.GLFW.glfwGetMouseButton;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwResetPreeditText;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;
import static org.lwjgl.glfw.GLFW.glfwSetPreeditCursorRectangle;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.renderer.gpu.Lifetime;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a window's keyboard and mouse, and the gamepad. */
final class Controls {
    private static final List<Button> BUTTONS = List.of(Button.values());

    private final long window;
    private final double[] x = {0};
    private final double[] y = {0};
    private final Reports reports;
    private boolean locked;
    private Optional<Rect> caret = Optional.empty();

    Controls(Lifetime lifetime, long window) {
        this.window = window;
        reports = new Reports(lifetime, window);
        // A sticky button reads as down until it has been read, so no tap falls between two frames.
        glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
        glfwSetInputMode(window, GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
        glfwGetCursorPos(window, x, y);
    }

    void lockPointer(boolean lock) {
        if (lock != locked) {
            locked = lock;
            glfwSetInputMode(window, GLFW_CURSOR, lock ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
            // The cursor's position leaps when its mode changes, which is no motion of the mouse.
            glfwGetCursorPos(window, x, y);
        }
    }

    void editText(Optional<Rect> next, Size pixels) {
        if (next.equals(caret)) {
            return;
        }
        caret = next;
        reports.setEditing(next.isPresent());
        if (next.isEmpty()) {
            glfwResetPreeditText(window);
        } else {
            Rect at = next.get().placed(0, 0, 1 / density(pixels));
            glfwSetPreeditCursorRectangle(
                    window, (int) at.x(), (int) at.y(), (int) at.width(), (int) at.height());
        }
    }

    Input read(Size pixels) {
        // Unlike keys, a gamepad's state reaches every window.
        Gamepad pad =
                glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE
                        ? Gamepad.read()
                        : Gamepad.NONE;
        Set<Button> held = EnumSet.noneOf(Button.class);
        BUTTONS.stream().filter(this::isDown).forEach(held::add);
        held.addAll(pad.held());
        double lastX = x[0];
        double lastY = y[0];
        glfwGetCursorPos(window, x, y);
        return new Input(
                held,
                (float) (x[0] - lastX),
                (float) (y[0] - lastY),
                locked ? Optional.empty() : Optional.of(cursor(pixels)),
                pad.left(),
                pad.right(),
                reports.takeWheel(),
                reports.takeTyping());
    }

    /** GLFW counts in screen coordinates, which a dense display has fewer of than pixels. */
    private float density(Size pixels) {
        int[] width = {0};
        glfwGetWindowSize(window, width, null);
        return (float) pixels.width() / Math.max(1, width[0]);
    }

    private Input.Cursor cursor(Size pixels) {
        float density = density(pixels);
        return new Input.Cursor((float) x[0] * density, (float) y[0] * density);
    }

    private boolean isDown(Button button) {
        return switch (button) {
            case W -> key(GLFW_KEY_W);
            case A -> key(GLFW_KEY_A);
            case S -> key(GLFW_KEY_S);
            case D -> key(GLFW_KEY_D);
            case Q -> key(GLFW_KEY_Q);
            case E -> key(GLFW_KEY_E);
            case F -> key(GLFW_KEY_F);
            case T -> key(GLFW_KEY_T);
            case B -> key(GLFW_KEY_B);
            case M -> key(GLFW_KEY_M);
            case P -> key(GLFW_KEY_P);
            case U -> key(GLFW_KEY_U);
            case GRAVE -> key(GLFW_KEY_GRAVE_ACCENT);
            case V -> key(GLFW_KEY_V);
            case ESCAPE -> key(GLFW_KEY_ESCAPE);
            case DIGIT_1 -> key(GLFW_KEY_1);
            case DIGIT_2 -> key(GLFW_KEY_2);
            case DIGIT_3 -> key(GLFW_KEY_3);
            case DIGIT_4 -> key(GLFW_KEY_4);
            case F1 -> key(GLFW_KEY_F1);
            case F2 -> key(GLFW_KEY_F2);
            case F3 -> key(GLFW_KEY_F3);
            case UP -> key(GLFW_KEY_UP);
            case DOWN -> key(GLFW_KEY_DOWN);
            case LEFT -> key(GLFW_KEY_LEFT);
            case RIGHT -> key(GLFW_KEY_RIGHT);
            case SPACE -> key(GLFW_KEY_SPACE);
            case SHIFT -> either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
            case CONTROL -> either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
            case MOUSE_LEFT -> glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
            case MOUSE_RIGHT -> glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS;
            default -> false;
        };
    }

    /** Reads both, so that neither stays stuck. */
    private boolean either(int left, int right) {
        return Boolean.logicalOr(key(left), key(right));
    }

    private boolean key(int key) {
        return glfwGetKey(window, key) == GLFW_PRESS;
    }
}
