package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;

import dev.plinth.api.asset.Size;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A two-dimensional image, its memory and a view of all of it. */
public final class GpuImage implements Resource {
    private final Lifetime lifetime;
    private final long handle;
    private final long view;
    private final Size size;
    private final int levels;
    private final int aspect;

    private GpuImage(
            Lifetime lifetime,
            Device device,
            Size size,
            int format,
            int usage,
            int levels,
            int samples) {
        this.lifetime = lifetime;
        this.size = size;
        this.levels = levels;
        aspect =
                (usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0
                        ? VK_IMAGE_ASPECT_DEPTH_BIT
                        : VK_IMAGE_ASPECT_COLOR_BIT;
        try (var stack = stackPush()) {
            var info =
                    VkImageCreateInfo.calloc(stack)
                            .sType$Default()
                            .imageType(VK_IMAGE_TYPE_2D)
                            .format(format)
                            .extent(extent -> extent.set(size.width(), size.height(), 1))
                            .mipLevels(levels)
                            .arrayLayers(1)
                            .samples(samples)
                            .usage(usage);
            var memory = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            LongBuffer created = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            check(
                    vmaCreateImage(device.allocator(), info, memory, created, allocated, null),
                    "make a " + size + " image");
            long image = created.get(0);
            long allocation = allocated.get(0);
            lifetime.onClose(() -> vmaDestroyImage(device.allocator(), image, allocation));
            handle = image;

            var viewInfo =
                    VkImageViewCreateInfo.calloc(stack)
                            .sType$Default()
                            .image(image)
                            .viewType(VK_IMAGE_VIEW_TYPE_2D)
                            .format(format);
            viewInfo.subresourceRange().set(aspect, 0, levels, 0, 1);
            view =
                    device.create(
                            lifetime, VK10::vkCreateImageView, viewInfo, VK10::vkDestroyImageView);
        }
    }

    public static GpuImage attachment(
            Device device, Size size, int format, int usage, int samples) {
        return Lifetime.build(
                lifetime -> new GpuImage(lifetime, device, size, format, usage, 1, samples));
    }

    /** An image to upload to and sample, with room for every mipmap. */
    public static GpuImage texture(Device device, Size size, int format) {
        int levels =
                Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(size.width(), size.height()));
        int usage =
                VK_IMAGE_USAGE_SAMPLED_BIT
                        | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                        | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        return Lifetime.build(
                lifetime -> new GpuImage(lifetime, device, size, format, usage, levels, 1));
    }

    public long view() {
        return view;
    }

    public Size size() {
        return size;
    }

    public int levels() {
        return levels;
    }

    public ImageLevel level(int level) {
        return new ImageLevel(
                handle,
                aspect,
                level,
                new Size(Math.max(1, size.width() >> level), Math.max(1, size.height() >> level)));
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
