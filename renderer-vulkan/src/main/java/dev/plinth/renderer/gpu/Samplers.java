package dev.plinth.renderer.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;

import dev.plinth.api.render.Texture;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** A sampler for each way of wrapping and filtering, made when it is first asked for. */
public final class Samplers {
    private final Lifetime lifetime;
    private final Device device;
    private final Map<Key, Long> samplers = new HashMap<>();

    private record Key(
            Texture.Wrap wrapU,
            Texture.Wrap wrapV,
            Texture.Filter filter,
            float anisotropy,
            boolean compares) {}

    public Samplers(Lifetime lifetime, Device device) {
        this.lifetime = lifetime.own(new Lifetime());
        this.device = device;
    }

    /** Takes the most samples that a slanted surface may have, if the device allows so many. */
    public long of(Texture texture, float anisotropy) {
        float samples =
                texture.filter() == Texture.Filter.POINT
                        ? 1
                        : Math.min(anisotropy, device.adapter().anisotropy());
        return of(new Key(texture.wrapU(), texture.wrapV(), texture.filter(), samples, false));
    }

    public long clamped(Texture.Filter filter) {
        return of(new Key(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, filter, 1, false));
    }

    /** For a shadow map: gives the share of four texels that are no nearer than a depth. */
    public long comparing() {
        return of(
                new Key(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, Texture.Filter.BILINEAR, 1, true));
    }

    private long of(Key key) {
        return samplers.computeIfAbsent(key, this::create);
    }

    private static int address(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
        };
    }

    private long create(Key key) {
        int filter = key.filter() == Texture.Filter.POINT ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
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
                            .addressModeU(address(key.wrapU()))
                            .addressModeV(address(key.wrapV()))
                            .anisotropyEnable(key.anisotropy() > 1)
                            .maxAnisotropy(key.anisotropy())
                            .compareEnable(key.compares())
                            .compareOp(VK_COMPARE_OP_GREATER_OR_EQUAL)
                            .maxLod(VK_LOD_CLAMP_NONE);
            return device.create(lifetime, VK10::vkCreateSampler, info, VK10::vkDestroySampler);
        }
    }
}
