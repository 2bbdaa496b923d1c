package dev.plinth.renderer.gpu;

import dev.plinth.api.asset.Size;
import org.lwjgl.vulkan.VkImageSubresourceLayers;

/** One mipmap of an image: what barriers and copies act on. */
public record ImageLevel(long image, int aspect, int level, Size size) {
    void describe(VkImageSubresourceLayers layers) {
        layers.set(aspect, level, 0, 1);
    }
}
