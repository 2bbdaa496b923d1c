package dev.plinth.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_D;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_E;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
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
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;

import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads a window's keyboard and mouse. */
final class Controls {
    private static final List<Button> BUTTONS = List.of(Button.values());

    private final long window;
    private final double[] x = {0};
    private final double[] y = {0};

    Controls(long window) {
        this.window = window;
        // A sticky button reads as down until it has been read, so no tap falls between two frames.
        glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
        glfwSetInputMode(window, GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
        glfwGetCursorPos(window, x, y);
    }

    Input read() {
        Set<Button> held = EnumSet.noneOf(Button.class);
        BUTTONS.stream().filter(this::isDown).forEach(held::add);
        double lastX = x[0];
        double lastY = y[0];
        glfwGetCursorPos(window, x, y);
        return new Input(held, (float) (x[0] - lastX), (float) (y[0] - lastY));
    }

    private boolean isDown(Button button) {
        return switch (button) {
            case W -> key(GLFW_KEY_W);
            case A -> key(GLFW_KEY_A);
            case S -> key(GLFW_KEY_S);
            case D -> key(GLFW_KEY_D);
            case Q -> key(GLFW_KEY_Q);
            case E -> key(GLFW_KEY_E);
            case UP -> key(GLFW_KEY_UP);
            case DOWN -> key(GLFW_KEY_DOWN);
            case LEFT -> key(GLFW_KEY_LEFT);
            case RIGHT -> key(GLFW_KEY_RIGHT);
            case SPACE -> key(GLFW_KEY_SPACE);
            case SHIFT -> either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
            case CONTROL -> either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
            case MOUSE_LEFT -> glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
            case MOUSE_RIGHT -> glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS;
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
