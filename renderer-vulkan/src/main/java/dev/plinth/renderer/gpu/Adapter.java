package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import com.google.protobuf.ByteString;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDescriptorIndexingProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device that can run the renderer.
 *
 * @param type its VkPhysicalDeviceType
 * @param queueFamily draws, and presents if there is a window
 * @param extensions those to enable
 * @param anisotropy how many samples a slanted texture may take; 1 for no more than any other
 * @param indexesTextures whether it has the descriptor indexing that a {@link TextureTable} needs
 * @param cacheId the same for drivers that can read each other's pipeline caches
 */
public record Adapter(
        VkPhysicalDevice handle,
        String name,
        int type,
        int queueFamily,
        List<String> extensions,
        float anisotropy,
        boolean indexesTextures,
        String cacheId) {
    private static final List<Integer> WORST_TO_BEST =
            List.of(
                    VK_PHYSICAL_DEVICE_TYPE_CPU,
                    VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
                    VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                    VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU);

    /**
     * Picks the fastest kind of device that can draw to a surface, or offscreen for a null handle.
     */
    public static Adapter choose(Instance instance, long surface) {
        try (var stack = stackPush()) {
            IntBuffer count = stack.ints(0);
            // Drivers for cards that are not installed make this fail rather than count none.
            if (vkEnumeratePhysicalDevices(instance.handle(), count, null) < 0
                    || count.get(0) == 0) {
                throw new GpuException(Instance.NO_DRIVER);
            }
            PointerBuffer devices = stack.mallocPointer(count.get(0));
            check(vkEnumeratePhysicalDevices(instance.handle(), count, devices), "list devices");
            var refusals = new StringJoiner("; ", "No Vulkan device will do: ", "");
            return IntStream.range(0, count.get(0))
                    .mapToObj(i -> new VkPhysicalDevice(devices.get(i), instance.handle()))
                    .flatMap(device -> examine(device, surface, refusals).stream())
                    .max(Comparator.comparingInt(adapter -> WORST_TO_BEST.indexOf(adapter.type())))
                    .orElseThrow(() -> new GpuException(refusals.toString()));
        }
    }

    /** Whether the CPU does the drawing. */
    public boolean software() {
        return type == VK_PHYSICAL_DEVICE_TYPE_CPU;
    }

    /** Whether it is a card with memory of its own. */
    public boolean discrete() {
        return type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
    }

    private static Optional<Adapter> examine(
            VkPhysicalDevice device, long surface, StringJoiner refusals) {
        try (var stack = stackPush()) {
            var properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(device, properties);
            var features = VkPhysicalDeviceFeatures.malloc(stack);
            vkGetPhysicalDeviceFeatures(device, features);
            Set<String> offered =
                    Extensions.list(
                            (count, found) ->
                                    vkEnumerateDeviceExtensionProperties(
                                            device, (String) null, count, found));
            var extensions = new ArrayList<>(List.of(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME));
            if (surface != VK_NULL_HANDLE) {
                extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
            }
            if (offered.contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
            }
            OptionalInt family = queueFamily(device, surface, stack);

            var lacks = new ArrayList<>(extensions);
            lacks.removeAll(offered);
            if (properties.apiVersion() < VK_API_VERSION_1_3) {
                lacks.addFirst("Vulkan 1.3");
            }
            if (!features.depthClamp()) {
                lacks.add("depth clamping");
            }
            if (!features.multiDrawIndirect() || !features.drawIndirectFirstInstance()) {
                lacks.add("indirect drawing");
            }
            if (!features.shaderClipDistance()) {
                lacks.add("clip distances");
            }
            if (family.isEmpty()) {
                lacks.add("a queue that draws to this display");
            }
            if (!lacks.isEmpty()) {
                refusals.add(properties.deviceNameString() + " lacks " + String.join(", ", lacks));
                return Optional.empty();
            }
            return Optional.of(
                    new Adapter(
                            device,
                            properties.deviceNameString(),
                            properties.deviceType(),
                            family.getAsInt(),
                            List.copyOf(extensions),
                            features.samplerAnisotropy()
                                    ? properties.limits().maxSamplerAnisotropy()
                                    : 1,
                            indexesTextures(device, stack),
                            "%x-%x-%s"
                                    .formatted(
                                            properties.vendorID(),
                                            properties.deviceID(),
                                            HexFormat.of()
                                                    .formatHex(
                                                            ByteString.copyFrom(
                                                                            properties
                                                                                    .pipelineCacheUUID())
                                                                    .toByteArray()))));
        }
    }

    private static boolean indexesTextures(VkPhysicalDevice device, MemoryStack stack) {
        var features = VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default();
        vkGetPhysicalDeviceFeatures2(
                device, VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(features));
        var limits = VkPhysicalDeviceDescriptorIndexingProperties.calloc(stack).sType$Default();
        vkGetPhysicalDeviceProperties2(
                device, VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(limits));
        // This one feature promises all those that Device turns on.
        return features.descriptorIndexing()
                && Integer.compareUnsigned(
                                limits.maxPerStageDescriptorUpdateAfterBindSamplers(),
                                TextureTable.CAPACITY + Bindings.TEXTURES)
                        >= 0;
    }

    private static OptionalInt queueFamily(
            VkPhysicalDevice device, long surface, MemoryStack stack) {
        IntBuffer count = stack.ints(0);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
        var families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
        return IntStream.range(0, count.get(0))
                .filter(i -> (families.get(i).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0)
                .filter(i -> surface == VK_NULL_HANDLE || presents(device, i, surface))
                .findFirst();
    }

    private static boolean presents(VkPhysicalDevice device, int family, long surface) {
        int[] supported = {VK_FALSE};
        return vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, supported)
                        == VK_SUCCESS
                && supported[0] == VK_TRUE;
    }
}
