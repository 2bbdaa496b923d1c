package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;
import static org.lwjgl.vulkan.VK13.vkQueueSubmit2;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** The commands and the short-lived memory of one frame in flight. */
public final class GpuFrame {
    /** The largest offset alignment that Vulkan lets a device ask for. */
    private static final int ALIGNMENT = 256;

    private static final int FIRST_SCRATCH_SIZE = 1 << 20;
    private static final long FOREVER = -1;

    private final Device device;
    private final long pool;
    private final VkCommandBuffer commands;
    private final long finished;
    private final long imageAcquired;
    private final Lifetime retired;
    private GpuBuffer scratch;
    private int scratchUsed;
    private long uploadLimit;
    private long uploaded;
    private boolean inFlight;

    /** Part of a buffer that the host fills for this frame alone. */
    public record Slice(long buffer, int offset, ByteBuffer bytes) {}

    GpuFrame(Lifetime lifetime, Device device) {
        this.device = device;
        try (var stack = stackPush()) {
            var poolInfo =
                    VkCommandPoolCreateInfo.calloc(stack)
                            .sType$Default()
                            .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                            .queueFamilyIndex(device.adapter().queueFamily());
            pool =
                    device.create(
                            lifetime,
                            VK10::vkCreateCommandPool,
                            poolInfo,
                            VK10::vkDestroyCommandPool);
            var info =
                    VkCommandBufferAllocateInfo.calloc(stack)
                            .sType$Default()
                            .commandPool(pool)
                            .commandBufferCount(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            check(
                    vkAllocateCommandBuffers(device.handle(), info, allocated),
                    "make a command buffer");
            commands = new VkCommandBuffer(allocated.get(0), device.handle());
            finished =
                    device.create(
                            lifetime,
                            VK10::vkCreateFence,
                            VkFenceCreateInfo.calloc(stack).sType$Default(),
                            VK10::vkDestroyFence);
        }
        imageAcquired = device.createSemaphore(lifetime);
        retired = lifetime.own(new Lifetime());
        scratch = newScratch(device, FIRST_SCRATCH_SIZE);
        lifetime.onClose(() -> scratch.close());
    }

    public VkCommandBuffer commands() {
        return commands;
    }

    public Transfers transfers() {
        return new Transfers(commands);
    }

    /** The semaphore for the swapchain to signal when this frame may write its image. */
    public long imageAcquired() {
        return imageAcquired;
    }

    /** Closes a resource once this frame and all before it have been drawn. */
    public void retire(Resource resource) {
        retired.onClose(resource);
    }

    /** Memory for uniforms, storage, vertices or draw commands. */
    public Slice scratch(int size) {
        if (size > scratch.size() - scratchUsed) {
            GpuBuffer larger =
                    newScratch(device, Math.multiplyExact(2, Math.max(size, scratch.size())));
            retire(scratch);
            scratch = larger;
            scratchUsed = 0;
        }
        int offset = scratchUsed;
        scratchUsed += Math.ceilDiv(size, ALIGNMENT) * ALIGNMENT;
        return new Slice(
                scratch.handle(),
                offset,
                scratch.bytes().slice(offset, size).order(ByteOrder.nativeOrder()));
    }

    /**
     * How many of some bytes this frame has time to upload, in whole units. The rest must wait for
     * a later frame.
     */
    public int allowUpload(int wanted, int unit) {
        int allowed = (int) Math.min(wanted, (uploadLimit - uploaded) / unit * unit);
        uploaded += allowed;
        return allowed;
    }

    /** A buffer to fill and copy from in this frame. */
    public GpuBuffer staging(int size) {
        return retired.own(
                new GpuBuffer(
                        device,
                        size,
                        VK_BUFFER_USAGE_TRANSFER_SRC_BIT,
                        GpuBuffer.Access.HOST_WRITES));
    }

    public void submit() {
        try (var stack = stackPush()) {
            submit(VkSubmitInfo2.calloc(1, stack), stack);
        }
    }

    /** Submits a frame that writes a swapchain image, and signals a semaphore when it has. */
    public void submitForPresenting(long imageWritten) {
        try (var stack = stackPush()) {
            submit(
                    VkSubmitInfo2.calloc(1, stack)
                            .pWaitSemaphoreInfos(semaphore(imageAcquired, stack))
                            .pSignalSemaphoreInfos(semaphore(imageWritten, stack)),
                    stack);
        }
    }

    /** Returns once what was submitted has been drawn. */
    public void await() {
        if (inFlight) {
            check(vkWaitForFences(device.handle(), finished, true, FOREVER), "finish a frame");
            check(vkResetFences(device.handle(), finished), "finish a frame");
            inFlight = false;
            retired.close();
        }
    }

    void begin(long uploadBytes) {
        await();
        uploadLimit = uploadBytes;
        uploaded = 0;
        scratchUsed = 0;
        check(vkResetCommandPool(device.handle(), pool, 0), "begin a frame");
        try (var stack = stackPush()) {
            var info =
                    VkCommandBufferBeginInfo.calloc(stack)
                            .sType$Default()
                            .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            check(vkBeginCommandBuffer(commands, info), "begin a frame");
        }
    }

    private void submit(VkSubmitInfo2.Buffer info, MemoryStack stack) {
        check(vkEndCommandBuffer(commands), "record a frame");
        info.sType$Default()
                .pCommandBufferInfos(
                        VkCommandBufferSubmitInfo.calloc(1, stack)
                                .sType$Default()
                                .commandBuffer(commands));
        check(vkQueueSubmit2(device.queue(), info, finished), "submit a frame");
        inFlight = true;
        device.countFrame();
    }

    private static VkSemaphoreSubmitInfo.Buffer semaphore(long semaphore, MemoryStack stack) {
        return VkSemaphoreSubmitInfo.calloc(1, stack)
                .sType$Default()
                .semaphore(semaphore)
                .stageMask(Use.PRESENTED.stages);
    }

    private static GpuBuffer newScratch(Device device, int size) {
        return new GpuBuffer(
                device,
                size,
                VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
                        | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                        | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
                        | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
                        | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
                GpuBuffer.Access.HOST_WRITES);
    }
}
