package dev.plinth.renderer.graph;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.plinth.api.asset.Size;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.GpuImage;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Use;
import org.jspecify.annotations.Nullable;

/** An image that passes draw to and read. It gets its memory when a pass first needs it. */
public final class Target implements Resource {
    public static final int HDR = VK_FORMAT_R16G16B16A16_SFLOAT;
    public static final int TWO_NUMBERS = VK_FORMAT_R16G16_SFLOAT;
    public static final int SRGB = VK_FORMAT_R8G8B8A8_SRGB;
    public static final int DEPTH = VK_FORMAT_D32_SFLOAT;

    final Spec spec;

    /** Whether later frames read what it holds. */
    final boolean lasting;

    private @Nullable GpuImage image;
    private Use last = Use.SAMPLED;

    record Spec(String name, Size size, int format, int samples) {}

    Target(Spec spec, boolean lasting) {
        this.spec = spec;
        this.lasting = lasting;
    }

    /** Makes a target that keeps its picture from frame to frame, and that its maker closes. */
    public static Target lasting(String name, Size size, int format) {
        return new Target(new Spec(name, size, format, 1), true);
    }

    /** A size divided, and rounded up. */
    public static Size shrunk(Size size, int divisor) {
        return new Size(Math.ceilDiv(size.width(), divisor), Math.ceilDiv(size.height(), divisor));
    }

    public Size size() {
        return spec.size();
    }

    /** Readies it for a use, after whatever this frame or an earlier one last did with it. */
    GpuImage ready(Device device, GpuFrame frame, Use use, boolean keepsContent) {
        if (image == null) {
            int usage =
                    spec.format() == DEPTH
                            ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                            : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
            image =
                    GpuImage.attachment(
                            device,
                            size(),
                            spec.format(),
                            spec.samples() == 1 ? usage | VK_IMAGE_USAGE_SAMPLED_BIT : usage,
                            spec.samples());
        }
        if (!keepsContent) {
            frame.transfers().discard(image.level(0), last, use);
        } else if (use != Use.SAMPLED || last != Use.SAMPLED) {
            frame.transfers().transition(image.level(0), last, use);
        }
        last = use;
        return image;
    }

    @Override
    public void close() {
        if (image != null) {
            image.close();
            image = null;
        }
    }
}
