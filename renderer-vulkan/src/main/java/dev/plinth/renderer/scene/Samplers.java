package dev.plinth.renderer.scene;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;

import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.Lifetime;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** A sampler for each way of wrapping and filtering, made when it is first asked for. */
final class Samplers {
    private final Lifetime lifetime;
    private final Device device;
    private final Map<Key, Long> samplers = new HashMap<>();

    private record Key(Texture.Wrap wrap, Texture.Filter filter) {}

    Samplers(Lifetime lifetime, Device device) {
        this.lifetime = lifetime.own(new Lifetime());
        this.device = device;
    }

    long of(Texture.Wrap wrap, Texture.Filter filter) {
        return samplers.computeIfAbsent(new Key(wrap, filter), this::create);
    }

    private long create(Key key) {
        int address =
                switch (key.wrap()) {
                    case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
                    case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
                    case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
                };
        boolean smooth = key.filter() != Texture.Filter.POINT;
        int filter = smooth ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
        float anisotropy = smooth ? device.adapter().anisotropy() : 1;
        try (var stack = stackPush()) {
            var info =
                    VkSamplerCreateInfo.calloc(stack)
                            .sType$Default()
                            .magFilter(filter)
                            .minFilter(filter)
                            .mipmapMode(
                                    key.filter() == Texture.Filter.TRILINEAR
                                            ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                            : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                            .addressModeU(address)
                            .addressModeV(address)
                            .anisotropyEnable(anisotropy > 1)
                            .maxAnisotropy(anisotropy)
                            .maxLod(VK_LOD_CLAMP_NONE);
            return device.create(lifetime, VK10::vkCreateSampler, info, VK10::vkDestroySampler);
        }
    }
}
