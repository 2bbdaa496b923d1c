package dev.plinth.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;

import dev.plinth.renderer.gpu.Lifetime;
import org.lwjgl.glfw.Callbacks;

/** The wheel and typed text, which GLFW gives only to callbacks. */
final class Reports {
    private final StringBuilder typed = new StringBuilder();
    private float wheel;

    Reports(Lifetime lifetime, long window) {
        // A callback that is not freed pins this bundle's class loader.
        lifetime.onClose(() -> Callbacks.glfwFreeCallbacks(window));
        var _ = glfwSetScrollCallback(window, (_, _, up) -> wheel += (float) up);
        var _ = glfwSetCharCallback(window, (_, character) -> typed.appendCodePoint(character));
        var _ = glfwSetKeyCallback(window, (_, key, _, action, _) -> edit(key, action));
    }

    private void edit(int key, int action) {
        if (action != GLFW_RELEASE) {
            typed.append(
                    switch (key) {
                        case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> "\n";
                        case GLFW_KEY_BACKSPACE -> "\b";
                        default -> "";
                    });
        }
    }

    float takeWheel() {
        float turned = wheel;
        wheel = 0;
        return turned;
    }

    String takeTyped() {
        String text = typed.toString();
        typed.setLength(0);
        return text;
    }
}
