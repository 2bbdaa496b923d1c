package dev.plinth.renderer.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;

import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/**
 * The one layout of every pipeline, as bindings.glsl declares it. Set 0 is pushed with the
 * commands, so there are no descriptor sets to keep in step with frames. Set 1 is the {@link
 * TextureTable}, where the device has one.
 */
public final class Bindings {
    public static final int TEXTURES = 11;

    static final int FIRST_TEXTURE = 4;
    static final int FIRST_STORAGE = FIRST_TEXTURE + TEXTURES;
    static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

    private static final int COUNT = FIRST_STORAGE + 4;

    /** What every device allows. */
    private static final int CONSTANT_BYTES = 128;

    private final long layout;
    private final @Nullable TextureTable table;

    public Bindings(Lifetime lifetime, Device device) {
        table = device.adapter().indexesTextures() ? new TextureTable(lifetime, device) : null;
        try (var stack = stackPush()) {
            var bindings = VkDescriptorSetLayoutBinding.calloc(COUNT, stack);
            for (int i = 0; i < COUNT; i++) {
                boolean texture = typeOf(i) == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
                bindings.get(i)
                        .binding(i)
                        .descriptorCount(1)
                        .descriptorType(typeOf(i))
                        .stageFlags(texture ? VK_SHADER_STAGE_FRAGMENT_BIT : STAGES);
            }
            var setInfo =
                    VkDescriptorSetLayoutCreateInfo.calloc(stack)
                            .sType$Default()
                            .flags(VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR)
                            .pBindings(bindings);
            long set =
                    device.create(
                            lifetime,
                            VK10::vkCreateDescriptorSetLayout,
                            setInfo,
                            VK10::vkDestroyDescriptorSetLayout);
            var info =
                    VkPipelineLayoutCreateInfo.calloc(stack)
                            .sType$Default()
                            .pSetLayouts(
                                    table == null
                                            ? stack.longs(set)
                                            : stack.longs(set, table.layout()))
                            .pPushConstantRanges(
                                    VkPushConstantRange.calloc(1, stack)
                                            .stageFlags(STAGES)
                                            .size(CONSTANT_BYTES));
            layout =
                    device.create(
                            lifetime,
                            VK10::vkCreatePipelineLayout,
                            info,
                            VK10::vkDestroyPipelineLayout);
        }
    }

    /** Null on a device without descriptor indexing. */
    public @Nullable TextureTable table() {
        return table;
    }

    long layout() {
        return layout;
    }

    static int typeOf(int binding) {
        if (binding < FIRST_TEXTURE) {
            return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
        }
        return binding < FIRST_STORAGE
                ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
                : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    }
}
