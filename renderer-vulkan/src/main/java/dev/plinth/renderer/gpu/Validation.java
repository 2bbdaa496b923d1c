package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Khronos validation layer. Each of its messages is logged as an error. */
final class Validation {
    static final String MISSING =
            "The setting renderer.validate needs the Vulkan validation layer"
                    + " (on Debian: apt install vulkan-validationlayers)";

    private static final Logger LOG = LoggerFactory.getLogger(Validation.class);

    private final AtomicReference<@Nullable String> firstMessage = new AtomicReference<>();
    private final VkDebugUtilsMessengerCallbackEXT callback;

    Validation(Lifetime lifetime) {
        callback =
                VkDebugUtilsMessengerCallbackEXT.create(
                        (_, _, data, _) -> {
                            String message =
                                    "Vulkan validation: "
                                            + VkDebugUtilsMessengerCallbackDataEXT.create(data)
                                                    .pMessageString();
                            LOG.error("{}", message);
                            firstMessage.compareAndSet(null, message);
                            return VK_FALSE;
                        });
        // A callback that is not freed pins this bundle's class loader.
        lifetime.onClose(callback::free);
    }

    /** Asks for the layer, and for its messages while the instance is created and destroyed. */
    void request(VkInstanceCreateInfo info, List<String> extensions, MemoryStack stack) {
        extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")))
                .pNext(messenger(stack))
                .pNext(
                        VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(
                                                VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
    }

    void listen(Lifetime lifetime, VkInstance instance) {
        try (var stack = stackPush()) {
            long[] messenger = {0};
            check(
                    vkCreateDebugUtilsMessengerEXT(instance, messenger(stack), null, messenger),
                    "validate");
            lifetime.onClose(() -> vkDestroyDebugUtilsMessengerEXT(instance, messenger[0], null));
        }
        LOG.info("The Vulkan validation layer is on");
    }

    void requireSilence() {
        String message = firstMessage.get();
        if (message != null) {
            throw new GpuException(message);
        }
    }

    private VkDebugUtilsMessengerCreateInfoEXT messenger(MemoryStack stack) {
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                                | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(
                        VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                                | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
    }
}
