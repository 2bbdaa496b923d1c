package dev.plinth.renderer.window;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.glfw.GLFW.GLFW_ANY_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.GLFW_WAYLAND_APP_ID;
import static org.lwjgl.glfw.GLFW.GLFW_X11_CLASS_NAME;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHintString;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.NoDisplayException;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Platform;

/** A GLFW window. It is polled where it can be, since native callbacks have to be freed. */
public final class Window {
    private final long handle;
    private final Controls controls;
    private Size size;
    private boolean minimised;

    public Window(Lifetime lifetime, Size size, String title) {
        this.size = size;
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, "Plinth");
        glfwWindowHintString(GLFW_WAYLAND_APP_ID, "plinth");
        handle = glfwCreateWindow(size.width(), size.height(), title, NULL, NULL);
        if (handle == NULL) {
            throw new GpuException("The window did not open: " + lastError());
        }
        lifetime.onClose(() -> glfwDestroyWindow(handle));
        controls = new Controls(lifetime, handle);
        measure();
    }

    /** Connects to the desktop, for good: like its library, the connection outlives this bundle. */
    public static void connect() throws NoDisplayException {
        if (Platform.get() == Platform.LINUX
                && Stream.of("DISPLAY", "WAYLAND_DISPLAY").allMatch(Window::unset)) {
            throw new NoDisplayException(
                    "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set");
        }
        if (Platform.get() == Platform.LINUX) {
            // Left to itself, GLFW may try Wayland first, whose library complains on standard
            // error.
            glfwInitHint(
                    GLFW_PLATFORM,
                    unset("WAYLAND_DISPLAY") ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM);
        }
        if (!glfwInit()) {
            throw new NoDisplayException("There is no display: " + lastError());
        }
    }

    /** The Vulkan extensions that a window's surface needs. */
    public static List<String> instanceExtensions() {
        Instance.requireLoader();
        PointerBuffer names = glfwGetRequiredInstanceExtensions();
        if (names == null) {
            throw new GpuException(Instance.NO_DRIVER);
        }
        return IntStream.range(0, names.remaining()).mapToObj(names::getStringUTF8).toList();
    }

    public long createSurface(Lifetime lifetime, Instance instance) {
        long[] surface = {0};
        check(
                glfwCreateWindowSurface(instance.handle(), handle, null, surface),
                "draw to the window");
        lifetime.onClose(() -> vkDestroySurfaceKHR(instance.handle(), surface[0], null));
        return surface[0];
    }

    /** Handles the window's events. */
    public Input poll() {
        glfwPollEvents();
        measure();
        return controls.read(size);
    }

    public void lockPointer(boolean locked) {
        controls.lockPointer(locked);
    }

    public void editText(Optional<Rect> caret) {
        controls.editText(caret, size);
    }

    public void copy(String text) {
        glfwSetClipboardString(handle, text);
    }

    public float scale() {
        float[] scale = {1};
        glfwGetWindowContentScale(handle, scale, null);
        return scale[0];
    }

    public void setTitle(String title) {
        glfwSetWindowTitle(handle, title);
    }

    public boolean closeRequested() {
        return glfwWindowShouldClose(handle);
    }

    /** In pixels. A minimised window keeps the size it had. */
    public Size size() {
        return size;
    }

    /** Or hidden in any other way. */
    public boolean minimised() {
        return minimised
                || glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE
                || glfwGetWindowAttrib(handle, GLFW_VISIBLE) == GLFW_FALSE;
    }

    public boolean focused() {
        return glfwGetWindowAttrib(handle, GLFW_FOCUSED) == GLFW_TRUE;
    }

    private void measure() {
        int[] width = {0};
        int[] height = {0};
        glfwGetFramebufferSize(handle, width, height);
        minimised = width[0] == 0 || height[0] == 0;
        if (!minimised) {
            size = new Size(Math.min(width[0], Size.MAX_SIDE), Math.min(height[0], Size.MAX_SIDE));
        }
    }

    private static boolean unset(String variable) {
        return System.getenv().getOrDefault(variable, "").isEmpty();
    }

    private static String lastError() {
        try (var stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return description.get(0) == NULL
                    ? "GLFW gave no reason"
                    : description.getStringUTF8(0);
        }
    }
}
