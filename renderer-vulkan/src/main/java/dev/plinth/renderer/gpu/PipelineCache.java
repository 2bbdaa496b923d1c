package dev.plinth.renderer.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkGetPipelineCacheData;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/** What a driver has compiled, kept on disk under the name of that driver's cache format. */
final class PipelineCache {
    private final Device device;
    private final DiskCache disk;
    private final String file;
    private final long handle;
    private final byte[] loaded;

    PipelineCache(Lifetime lifetime, Device device, DiskCache disk) {
        this.device = device;
        this.disk = disk;
        file = "pipelines-" + device.adapter().cacheId() + ".bin";
        loaded = disk.read(file).orElse(new byte[0]);
        ByteBuffer offHeap = MemoryUtil.memAlloc(loaded.length).put(0, loaded);
        try (var stack = stackPush()) {
            var info =
                    VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(offHeap);
            handle =
                    device.create(
                            lifetime,
                            VK10::vkCreatePipelineCache,
                            info,
                            VK10::vkDestroyPipelineCache);
        } finally {
            MemoryUtil.memFree(offHeap);
        }
        lifetime.onClose(this::save);
    }

    long handle() {
        return handle;
    }

    private void save() {
        try (var stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            if (vkGetPipelineCacheData(device.handle(), handle, size, null) != VK_SUCCESS) {
                return;
            }
            ByteBuffer data = MemoryUtil.memAlloc(Math.toIntExact(size.get(0)));
            try {
                if (vkGetPipelineCacheData(device.handle(), handle, size, data) == VK_SUCCESS) {
                    byte[] bytes = new byte[(int) size.get(0)];
                    data.get(0, bytes);
                    if (!Arrays.equals(bytes, loaded)) {
                        disk.write(file, bytes);
                    }
                }
            } finally {
                MemoryUtil.memFree(data);
            }
        }
    }
}
