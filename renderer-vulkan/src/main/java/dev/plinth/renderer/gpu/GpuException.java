package dev.plinth.renderer.gpu;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

/** Vulkan cannot do what was asked. The message is one line, for the user. */
public final class GpuException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What can be done about it. */
    public enum Kind {
        /** Less may fit. */
        OUT_OF_MEMORY,
        /** A new device may work. */
        LOST,
        FATAL
    }

    private final Kind kind;

    public GpuException(String message) {
        this(message, Kind.FATAL);
    }

    private GpuException(String message, Kind kind) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public void rethrowUnless(Kind expected) {
        if (kind != expected) {
            throw this;
        }
    }

    /** Throws if a result is an error. The action completes "Vulkan could not". */
    public static void check(int result, String action) {
        if (result < 0) {
            throw new GpuException(
                    "Vulkan could not " + action + ": " + describe(result),
                    switch (result) {
                        case VK_ERROR_OUT_OF_HOST_MEMORY, VK_ERROR_OUT_OF_DEVICE_MEMORY ->
                                Kind.OUT_OF_MEMORY;
                        case VK_ERROR_DEVICE_LOST, VK_ERROR_SURFACE_LOST_KHR -> Kind.LOST;
                        default -> Kind.FATAL;
                    });
        }
    }

    private static String describe(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "out of memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "out of graphics memory";
            case VK_ERROR_DEVICE_LOST -> "the graphics device was lost";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window was lost";
            default -> "VkResult " + result;
        };
    }
}
