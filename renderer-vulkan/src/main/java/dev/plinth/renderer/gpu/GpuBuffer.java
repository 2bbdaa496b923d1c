package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer and its memory. */
public final class GpuBuffer implements Resource {
    /** What every device can bind as storage. */
    public static final int MAX_STORAGE_BYTES = 1 << 27;

    /** Who touches the bytes. */
    public enum Access {
        DEVICE_ONLY(0),
        HOST_WRITES(
                VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT
                        | VMA_ALLOCATION_CREATE_MAPPED_BIT),
        HOST_READS(VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT | VMA_ALLOCATION_CREATE_MAPPED_BIT);

        private final int flags;

        Access(int flags) {
            this.flags = flags;
        }
    }

    private final long allocator;
    private final long handle;
    private final long allocation;
    private final long address;
    private final int size;

    public GpuBuffer(Device device, int size, int usage, Access access) {
        this.size = size;
        allocator = device.allocator();
        try (var stack = stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            // Coherent memory needs no flushing, and Vulkan promises a kind of it for every buffer.
            var memory =
                    VmaAllocationCreateInfo.calloc(stack)
                            .usage(VMA_MEMORY_USAGE_AUTO)
                            .flags(access.flags)
                            .requiredFlags(
                                    access == Access.DEVICE_ONLY
                                            ? 0
                                            : VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            var result = VmaAllocationInfo.calloc(stack);
            check(
                    vmaCreateBuffer(allocator, info, memory, buffer, allocated, result),
                    "make a buffer of " + size + " bytes");
            handle = buffer.get(0);
            allocation = allocated.get(0);
            address = result.pMappedData();
        }
    }

    /** A buffer on the device that is copied to, and that vertex shaders read in any way. */
    public static GpuBuffer forGeometry(Device device, int size) {
        int usage =
                VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
                        | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
                        | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                        | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
        return new GpuBuffer(device, size, usage, Access.DEVICE_ONLY);
    }

    public long handle() {
        return handle;
    }

    public int size() {
        return size;
    }

    /** The memory of a buffer that the host may touch. Valid until it is closed. */
    public ByteBuffer bytes() {
        return MemoryUtil.memByteBuffer(address, size);
    }

    @Override
    public void close() {
        vmaDestroyBuffer(allocator, handle, allocation);
    }
}
