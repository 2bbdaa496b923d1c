package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.slf4j.LoggerFactory;

/** The connection to the machine's Vulkan drivers. */
public final class Instance {
    public static final String NO_DRIVER =
            "No Vulkan 1.3 driver was found: install your graphics card's, or a software one"
                    + " (on Debian: apt install libvulkan1 mesa-vulkan-drivers)";

    private final VkInstance handle;
    private final @Nullable Validation validation;

    /** Connects, with the extensions that a window needs, if any. */
    public Instance(Lifetime lifetime, List<String> windowExtensions, boolean validate) {
        requireLoader();
        validation = validate ? new Validation(lifetime) : null;
        var extensions = new ArrayList<>(windowExtensions);
        try (var stack = stackPush()) {
            var application =
                    VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pApplicationName(stack.UTF8("Plinth"))
                            .apiVersion(VK_API_VERSION_1_3);
            var info =
                    VkInstanceCreateInfo.calloc(stack)
                            .sType$Default()
                            .pApplicationInfo(application);
            if (validation != null) {
                validation.request(info, extensions, stack);
            }
            // Without this the loader hides drivers that translate to another API, such as
            // MoltenVK.
            if (available().contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            info.ppEnabledExtensionNames(Extensions.pointers(extensions, stack));
            PointerBuffer created = stack.mallocPointer(1);
            int result = vkCreateInstance(info, null, created);
            if (result == VK_ERROR_INCOMPATIBLE_DRIVER) {
                throw new GpuException(NO_DRIVER);
            }
            if (result == VK_ERROR_LAYER_NOT_PRESENT) {
                throw new GpuException(Validation.MISSING);
            }
            check(result, "start");
            var instance = new VkInstance(created.get(0), info);
            lifetime.onClose(() -> vkDestroyInstance(instance, null));
            handle = instance;
        }
        if (validation != null) {
            validation.listen(lifetime, handle);
        }
    }

    /** Throws unless the system's Vulkan library loads and is recent enough. */
    public static void requireLoader() {
        try {
            if (VK.getInstanceVersionSupported() < VK_API_VERSION_1_3) {
                throw new GpuException(NO_DRIVER);
            }
        } catch (LinkageError e) {
            LoggerFactory.getLogger(Instance.class).debug("Vulkan did not load", e);
            throw new GpuException(NO_DRIVER);
        }
    }

    public VkInstance handle() {
        return handle;
    }

    /** Throws if the validation layer has had anything to say. */
    public void requireValid() {
        if (validation != null) {
            validation.requireSilence();
        }
    }

    private static Set<String> available() {
        return Extensions.list(
                (count, found) ->
                        vkEnumerateInstanceExtensionProperties((String) null, count, found));
    }
}
