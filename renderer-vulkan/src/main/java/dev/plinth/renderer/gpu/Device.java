package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_MAX_MEMORY_HEAPS;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A logical device with its one queue and its memory allocator. */
public final class Device {
    private static final Logger LOG = LoggerFactory.getLogger(Device.class);

    private final Instance instance;
    private final Adapter adapter;
    private final VkDevice handle;
    private final VkQueue queue;
    private final long allocator;
    private final Limits limits;
    private long frames;

    /**
     * Limits that the user may put on a device.
     *
     * @param heapBytes the most that is allocated from each heap
     * @param frames how many it draws before it acts as if it were lost, to rehearse that fault
     */
    public record Limits(long heapBytes, long frames) {}

    /** Opens the best device for a surface, or for offscreen work if the handle is null. */
    public Device(Lifetime lifetime, Instance instance, long surface, Limits limits) {
        this.limits = limits;
        this.instance = instance;
        adapter = Adapter.choose(instance, surface);
        boolean indexes = adapter.indexesTextures();
        LOG.debug(
                "Drawing with {}, {} descriptor indexing",
                adapter.name(),
                indexes ? "with" : "without");
        try (var stack = stackPush()) {
            var queues =
                    VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(adapter.queueFamily())
                            .pQueuePriorities(stack.floats(1));
            var info =
                    VkDeviceCreateInfo.calloc(stack)
                            .sType$Default()
                            .pNext(
                                    VkPhysicalDeviceVulkan13Features.calloc(stack)
                                            .sType$Default()
                                            .dynamicRendering(true)
                                            .synchronization2(true))
                            .pNext(
                                    VkPhysicalDeviceVulkan12Features.calloc(stack)
                                            .sType$Default()
                                            .runtimeDescriptorArray(indexes)
                                            .shaderSampledImageArrayNonUniformIndexing(indexes)
                                            .descriptorBindingPartiallyBound(indexes)
                                            .descriptorBindingSampledImageUpdateAfterBind(indexes)
                                            .descriptorBindingUpdateUnusedWhilePending(indexes))
                            .pEnabledFeatures(
                                    VkPhysicalDeviceFeatures.calloc(stack)
                                            .depthClamp(true)
                                            .multiDrawIndirect(true)
                                            .drawIndirectFirstInstance(true)
                                            .shaderClipDistance(true)
                                            .shaderSampledImageArrayDynamicIndexing(indexes)
                                            .samplerAnisotropy(adapter.anisotropy() > 1))
                            .pQueueCreateInfos(queues)
                            .ppEnabledExtensionNames(
                                    Extensions.pointers(adapter.extensions(), stack));
            PointerBuffer created = stack.mallocPointer(1);
            check(vkCreateDevice(adapter.handle(), info, null, created), "open " + adapter.name());
            var device = new VkDevice(created.get(0), adapter.handle(), info, VK_API_VERSION_1_3);
            lifetime.onClose(() -> vkDestroyDevice(device, null));
            handle = device;

            vkGetDeviceQueue(device, adapter.queueFamily(), 0, created);
            queue = new VkQueue(created.get(0), device);

            var memory =
                    VmaAllocatorCreateInfo.calloc(stack)
                            .instance(instance.handle())
                            .physicalDevice(adapter.handle())
                            .device(device)
                            .pVulkanFunctions(
                                    VmaVulkanFunctions.calloc(stack).set(instance.handle(), device))
                            .vulkanApiVersion(VK_API_VERSION_1_3);
            if (limits.heapBytes() < Long.MAX_VALUE) {
                long[] heaps = new long[VK_MAX_MEMORY_HEAPS];
                Arrays.fill(heaps, limits.heapBytes());
                memory.pHeapSizeLimit(stack.longs(heaps));
            }
            check(vmaCreateAllocator(memory, created), "manage memory");
            long vma = created.get(0);
            lifetime.onClose(() -> vmaDestroyAllocator(vma));
            allocator = vma;
        }
    }

    public Instance instance() {
        return instance;
    }

    public Adapter adapter() {
        return adapter;
    }

    public VkDevice handle() {
        return handle;
    }

    public VkQueue queue() {
        return queue;
    }

    long allocator() {
        return allocator;
    }

    void countFrame() {
        if (++frames > limits.frames()) {
            check(VK_ERROR_DEVICE_LOST, "submit a frame");
        }
    }

    /** Returns once the device runs nothing, which is also so of a lost one. */
    public void awaitIdle() {
        vkDeviceWaitIdle(handle);
    }

    /** Makes an object that is destroyed with a lifetime, and returns its handle. */
    public <I> long create(
            Lifetime lifetime, Constructor<I> constructor, I info, Destructor destructor) {
        long[] created = {0};
        check(
                constructor.create(handle, info, null, created),
                "make an object from a " + info.getClass().getSimpleName());
        lifetime.onClose(() -> destructor.destroy(handle, created[0], null));
        return created[0];
    }

    public long createSemaphore(Lifetime lifetime) {
        try (var stack = stackPush()) {
            return create(
                    lifetime,
                    VK10::vkCreateSemaphore,
                    VkSemaphoreCreateInfo.calloc(stack).sType$Default(),
                    VK10::vkDestroySemaphore);
        }
    }

    /** The shape of Vulkan's vkCreate functions. */
    @FunctionalInterface
    public interface Constructor<I> {
        int create(
                VkDevice device, I info, @Nullable VkAllocationCallbacks callbacks, long[] created);
    }

    /** The shape of Vulkan's vkDestroy functions. */
    @FunctionalInterface
    public interface Destructor {
        void destroy(VkDevice device, long object, @Nullable VkAllocationCallbacks callbacks);
    }
}
