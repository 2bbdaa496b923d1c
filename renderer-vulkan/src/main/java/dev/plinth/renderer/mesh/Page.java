package dev.plinth.renderer.mesh;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaClearVirtualBlock;
import static org.lwjgl.util.vma.Vma.vmaCreateVirtualBlock;
import static org.lwjgl.util.vma.Vma.vmaDestroyVirtualBlock;
import static org.lwjgl.util.vma.Vma.vmaIsVirtualBlockEmpty;
import static org.lwjgl.util.vma.Vma.vmaVirtualAllocate;
import static org.lwjgl.util.vma.Vma.vmaVirtualFree;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.Resource;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.vma.VmaVirtualAllocationCreateInfo;
import org.lwjgl.util.vma.VmaVirtualBlockCreateInfo;

/** A buffer that many meshes share, so that one call can draw any of them. */
final class Page implements Resource {
    /** Ranges start on whole vertices. */
    private static final int ALIGNMENT = Mesh.STRIDE * Float.BYTES;

    final int number;
    final GpuBuffer buffer;
    private final long block;

    /** Some of a page's bytes. */
    record Range(Page page, long allocation, int offset) implements Resource {
        @Override
        public void close() {
            vmaVirtualFree(page.block, allocation);
        }
    }

    Page(Device device, int number, int bytes) {
        this.number = number;
        buffer = GpuBuffer.forGeometry(device, bytes);
        try (var stack = stackPush()) {
            PointerBuffer created = stack.mallocPointer(1);
            check(
                    vmaCreateVirtualBlock(
                            VmaVirtualBlockCreateInfo.calloc(stack).size(bytes), created),
                    "share a buffer");
            block = created.get(0);
        }
    }

    Optional<Range> allocate(int bytes) {
        try (var stack = stackPush()) {
            PointerBuffer allocation = stack.mallocPointer(1);
            var offset = stack.mallocLong(1);
            var info =
                    VmaVirtualAllocationCreateInfo.calloc(stack).size(bytes).alignment(ALIGNMENT);
            return vmaVirtualAllocate(block, info, allocation, offset) == VK_SUCCESS
                    ? Optional.of(new Range(this, allocation.get(0), (int) offset.get(0)))
                    : Optional.empty();
        }
    }

    boolean empty() {
        return vmaIsVirtualBlockEmpty(block);
    }

    @Override
    public void close() {
        vmaClearVirtualBlock(block);
        vmaDestroyVirtualBlock(block);
        buffer.close();
    }
}
