package dev.plinth.renderer.scene;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_4_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_AVERAGE_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.plinth.api.asset.Size;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.GpuImage;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Transfers;
import dev.plinth.renderer.gpu.Use;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/**
 * The images that a frame is drawn on. Frames in flight share them, and barriers keep them apart.
 */
public final class Canvas implements Resource {
    private static final int COLOR = VK_FORMAT_R8G8B8A8_SRGB;
    private static final int DEPTH = VK_FORMAT_D32_SFLOAT;

    /** Every Vulkan device has it. */
    private static final int SMOOTH_SAMPLES = VK_SAMPLE_COUNT_4_BIT;

    /** Beyond this, four samples of colour and depth would take over half a gigabyte. */
    private static final int MAX_SMOOTH_PIXELS = 4096 * 4096;

    private final Lifetime lifetime;
    private final PipelineSpec.Attachments attachments;
    private final GpuImage picture;
    private final GpuImage depth;
    private final @Nullable GpuImage multisampled;

    private Canvas(Lifetime lifetime, Device device, Size size, int samples) {
        this.lifetime = lifetime;
        attachments = new PipelineSpec.Attachments(COLOR, DEPTH, samples);
        picture =
                lifetime.own(
                        GpuImage.attachment(
                                device,
                                size,
                                COLOR,
                                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                                        | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
                                1));
        depth =
                lifetime.own(
                        GpuImage.attachment(
                                device,
                                size,
                                DEPTH,
                                VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                                samples));
        multisampled =
                samples == 1
                        ? null
                        : lifetime.own(
                                GpuImage.attachment(
                                        device,
                                        size,
                                        COLOR,
                                        VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                        samples));
    }

    public static Canvas create(Device device, Size size, boolean antialias) {
        int samples =
                antialias && size.width() * size.height() <= MAX_SMOOTH_PIXELS ? SMOOTH_SAMPLES : 1;
        return Lifetime.build(lifetime -> new Canvas(lifetime, device, size, samples));
    }

    public Size size() {
        return picture.size();
    }

    /** What was painted, ready to be copied from. */
    public ImageLevel picture() {
        return picture.level(0);
    }

    PipelineSpec.Attachments attachments() {
        return attachments;
    }

    void begin(GpuFrame frame) {
        Transfers transfers = frame.transfers();
        transfers.discard(picture(), Use.COPY_SOURCE, Use.COLOR_ATTACHMENT);
        transfers.discard(depth.level(0), Use.DEPTH_ATTACHMENT, Use.DEPTH_ATTACHMENT);
        try (var stack = stackPush()) {
            // The backdrop covers every pixel, so the colours need no clearing.
            var color =
                    VkRenderingAttachmentInfo.calloc(1, stack)
                            .sType$Default()
                            .imageLayout(Use.COLOR_ATTACHMENT.layout())
                            .loadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE);
            if (multisampled == null) {
                color.imageView(picture.view()).storeOp(VK_ATTACHMENT_STORE_OP_STORE);
            } else {
                transfers.discard(
                        multisampled.level(0), Use.COLOR_ATTACHMENT, Use.COLOR_ATTACHMENT);
                color.imageView(multisampled.view())
                        .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                        .resolveMode(VK_RESOLVE_MODE_AVERAGE_BIT)
                        .resolveImageView(picture.view())
                        .resolveImageLayout(Use.COLOR_ATTACHMENT.layout());
            }
            var area =
                    VkRect2D.calloc(1, stack)
                            .extent(extent -> extent.set(size().width(), size().height()));
            var info =
                    VkRenderingInfo.calloc(stack)
                            .sType$Default()
                            .renderArea(area.get(0))
                            .layerCount(1)
                            .pColorAttachments(color)
                            .pDepthAttachment(
                                    VkRenderingAttachmentInfo.calloc(stack)
                                            .sType$Default()
                                            .imageView(depth.view())
                                            .imageLayout(Use.DEPTH_ATTACHMENT.layout())
                                            .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                                            .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE));
            vkCmdBeginRendering(frame.commands(), info);
            vkCmdSetViewport(
                    frame.commands(),
                    0,
                    VkViewport.calloc(1, stack)
                            .width(size().width())
                            .height(size().height())
                            .maxDepth(1));
            vkCmdSetScissor(frame.commands(), 0, area);
        }
    }

    void end(GpuFrame frame) {
        vkCmdEndRendering(frame.commands());
        frame.transfers().transition(picture(), Use.COLOR_ATTACHMENT, Use.COPY_SOURCE);
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
