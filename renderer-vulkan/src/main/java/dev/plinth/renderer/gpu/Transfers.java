package dev.plinth.renderer.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK13.vkCmdPipelineBarrier2;

import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkMemoryBarrier2;

/** Records barriers and copies. Not for use while rendering. */
public record Transfers(VkCommandBuffer commands) {
    /** Readies an image for its next use, keeping what it holds. */
    public void transition(ImageLevel image, Use last, Use next) {
        barrier(image, last, last.layout, next);
    }

    /** Readies an image to be overwritten, once an earlier frame's last use of it is over. */
    public void discard(ImageLevel image, Use last, Use next) {
        barrier(image, last, VK_IMAGE_LAYOUT_UNDEFINED, next);
    }

    /** Shows what was done to any buffer to its next use. */
    public void bufferBarrier(Use last, Use next) {
        try (var stack = stackPush()) {
            var barrier =
                    VkMemoryBarrier2.calloc(1, stack)
                            .sType$Default()
                            .srcStageMask(last.stages)
                            .srcAccessMask(last.access)
                            .dstStageMask(next.stages)
                            .dstAccessMask(next.access);
            vkCmdPipelineBarrier2(
                    commands,
                    VkDependencyInfo.calloc(stack).sType$Default().pMemoryBarriers(barrier));
        }
    }

    /** Some bytes of a buffer. */
    public record Span(int offset, int bytes) {}

    /** Copies bytes that follow one another to their places in a buffer. */
    public void scatter(long from, int fromOffset, GpuBuffer to, List<Span> spans) {
        try (var regions = VkBufferCopy.malloc(spans.size())) {
            long next = fromOffset;
            for (int i = 0; i < spans.size(); i++) {
                regions.get(i).set(next, spans.get(i).offset(), spans.get(i).bytes());
                next += spans.get(i).bytes();
            }
            vkCmdCopyBuffer(commands, from, to.handle(), regions);
        }
    }

    /** Fills some rows of an image from the start of a buffer. */
    public void copyRows(GpuBuffer from, ImageLevel to, int firstRow, int rows) {
        try (var stack = stackPush()) {
            VkBufferImageCopy.Buffer region = whole(to, stack);
            region.imageOffset().y(firstRow);
            region.imageExtent().height(rows);
            vkCmdCopyBufferToImage(
                    commands, from.handle(), to.image(), Use.COPY_TARGET.layout, region);
        }
    }

    public void copy(ImageLevel from, GpuBuffer to) {
        try (var stack = stackPush()) {
            vkCmdCopyImageToBuffer(
                    commands,
                    from.image(),
                    Use.COPY_SOURCE.layout,
                    to.handle(),
                    whole(from, stack));
        }
    }

    /** Copies between images, converting size and format. */
    public void blit(ImageLevel from, ImageLevel to) {
        try (var stack = stackPush()) {
            var region =
                    VkImageBlit.calloc(1, stack)
                            .srcSubresource(from::describe)
                            .dstSubresource(to::describe);
            region.srcOffsets(1).set(from.size().width(), from.size().height(), 1);
            region.dstOffsets(1).set(to.size().width(), to.size().height(), 1);
            int filter = from.size().equals(to.size()) ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
            vkCmdBlitImage(
                    commands,
                    from.image(),
                    Use.COPY_SOURCE.layout,
                    to.image(),
                    Use.COPY_TARGET.layout,
                    region,
                    filter);
        }
    }

    private void barrier(ImageLevel image, Use last, int oldLayout, Use next) {
        try (var stack = stackPush()) {
            var barrier =
                    VkImageMemoryBarrier2.calloc(1, stack)
                            .sType$Default()
                            .srcStageMask(last.stages)
                            .srcAccessMask(last.access)
                            .dstStageMask(next.stages)
                            .dstAccessMask(next.access)
                            .oldLayout(oldLayout)
                            .newLayout(next.layout)
                            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                            .image(image.image())
                            .subresourceRange(
                                    range -> range.set(image.aspect(), image.level(), 1, 0, 1));
            vkCmdPipelineBarrier2(
                    commands,
                    VkDependencyInfo.calloc(stack).sType$Default().pImageMemoryBarriers(barrier));
        }
    }

    private static VkBufferImageCopy.Buffer whole(ImageLevel image, MemoryStack stack) {
        return VkBufferImageCopy.calloc(1, stack)
                .imageSubresource(image::describe)
                .imageExtent(extent -> extent.set(image.size().width(), image.size().height(), 1));
    }
}
