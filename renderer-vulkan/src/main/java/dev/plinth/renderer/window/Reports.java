package dev.plinth.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_INSERT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetDropCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetPreeditCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;

import dev.plinth.api.space.Typing;
import dev.plinth.renderer.gpu.Lifetime;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The wheel, the typing and dropped files, which GLFW gives only to callbacks. */
final class Reports {
    private static final boolean MAC = Platform.get() == Platform.MACOSX;
    private static final int SHORTCUT = MAC ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;
    private static final int BY_WORD = MAC ? GLFW_MOD_ALT : GLFW_MOD_CONTROL;

    private final long window;
    private final List<Typing.Stroke> strokes = new ArrayList<>();
    private String composing = "";
    private float wheel;
    private boolean editing;

    Reports(Lifetime lifetime, long window) {
        this.window = window;
        // A callback that is not freed pins this bundle's class loader.
        lifetime.onClose(() -> Callbacks.glfwFreeCallbacks(window));
        var _ = glfwSetScrollCallback(window, (_, _, up) -> wheel += (float) up);
        var _ =
                glfwSetCharCallback(
                        window,
                        (_, character) ->
                                strokes.add(new Typing.Text(Character.toString(character))));
        var _ =
                glfwSetKeyCallback(
                        window, (_, key, code, action, mods) -> strike(key, code, action, mods));
        var _ =
                glfwSetPreeditCallback(
                        window, (_, length, text, _, _, _, _) -> compose(length, text));
        var _ = glfwSetDropCallback(window, (_, count, names) -> drop(count, names));
    }

    /** The clipboard is typed only into a field, since a scene may hear what the world is typed. */
    void setEditing(boolean value) {
        editing = value;
    }

    private void drop(int count, long names) {
        for (int i = 0; i < count; i++) {
            try {
                strokes.add(new Typing.Dropped(Path.of(GLFWDropCallback.getName(names, i))));
            } catch (InvalidPathException _) {
                // A name that this locale cannot spell cannot be opened either.
            }
        }
    }

    private void compose(int length, long codePoints) {
        int[] read = new int[length];
        if (length > 0) {
            MemoryUtil.memIntBuffer(codePoints, length).get(read);
        }
        composing = new String(read, 0, length);
    }

    private void strike(int key, int code, int action, int mods) {
        // A held Enter or Escape would otherwise act again on whatever the first one uncovered.
        boolean once = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER || key == GLFW_KEY_ESCAPE;
        if (action == GLFW_RELEASE || (once && action == GLFW_REPEAT)) {
            return;
        }
        boolean shift = (mods & GLFW_MOD_SHIFT) != 0;
        // AltGr counts as Ctrl and Alt on Windows.
        char letter = (mods & (SHORTCUT | GLFW_MOD_ALT)) == SHORTCUT ? letter(key, code) : ' ';
        if (letter == 'v' || (shift && key == GLFW_KEY_INSERT)) {
            String pasted = glfwGetClipboardString(window);
            if (!editing) {
                strokes.add(new Typing.Pasted(pasted == null ? "" : pasted));
            } else if (pasted != null) {
                strokes.add(new Typing.Text(pasted));
            }
            return;
        }
        Typing.Key command =
                switch (letter) {
                    case 'a' -> Typing.Key.SELECT_ALL;
                    case 'c' -> Typing.Key.COPY;
                    case 'x' -> Typing.Key.CUT;
                    case 'y' -> Typing.Key.REDO;
                    case 'z' -> shift ? Typing.Key.REDO : Typing.Key.UNDO;
                    default -> command(key);
                };
        if (command != null) {
            strokes.add(new Typing.Command(command, shift, (mods & BY_WORD) != 0));
        }
    }

    /** Shortcuts follow a Latin layout, and the key's position on any other. */
    private static char letter(int key, int code) {
        String name = key >= GLFW_KEY_SPACE && key <= GLFW_KEY_Z ? glfwGetKeyName(key, code) : null;
        if (name != null && name.matches("[a-z]")) {
            return name.charAt(0);
        }
        return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? Character.toLowerCase((char) key) : ' ';
    }

    private static Typing.@Nullable Key command(int key) {
        return switch (key) {
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> Typing.Key.ENTER;
            case GLFW_KEY_ESCAPE -> Typing.Key.ESCAPE;
            case GLFW_KEY_TAB -> Typing.Key.TAB;
            case GLFW_KEY_BACKSPACE -> Typing.Key.BACKSPACE;
            case GLFW_KEY_DELETE -> Typing.Key.DELETE;
            case GLFW_KEY_LEFT -> Typing.Key.LEFT;
            case GLFW_KEY_RIGHT -> Typing.Key.RIGHT;
            case GLFW_KEY_UP -> Typing.Key.UP;
            case GLFW_KEY_DOWN -> Typing.Key.DOWN;
            case GLFW_KEY_HOME -> Typing.Key.HOME;
            case GLFW_KEY_END -> Typing.Key.END;
            default -> null;
        };
    }

    float takeWheel() {
        float turned = wheel;
        wheel = 0;
        return turned;
    }

    Typing takeTyping() {
        var typing = new Typing(strokes, composing);
        strokes.clear();
        return typing;
    }
}
