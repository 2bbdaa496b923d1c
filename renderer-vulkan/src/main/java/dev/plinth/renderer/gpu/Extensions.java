package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;

/** Lists of extension names, to and from Vulkan. */
final class Extensions {
    private Extensions() {}

    /** One of Vulkan's functions that count when given no buffer. */
    @FunctionalInterface
    interface Enumeration {
        int into(int[] count, VkExtensionProperties.@Nullable Buffer found);
    }

    static Set<String> list(Enumeration enumeration) {
        int[] count = {0};
        check(enumeration.into(count, null), "list extensions");
        // On the heap, because some drivers' lists overflow LWJGL's stack.
        try (var found = VkExtensionProperties.calloc(count[0])) {
            check(enumeration.into(count, found), "list extensions");
            return found.stream().map(VkExtensionProperties::extensionNameString).collect(toSet());
        }
    }

    static PointerBuffer pointers(List<String> names, MemoryStack stack) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }
}
