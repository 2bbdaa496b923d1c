package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;
import static org.lwjgl.vulkan.VK12.VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT;
import static org.lwjgl.vulkan.VK12.VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT;
import static org.lwjgl.vulkan.VK12.VK_DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING_BIT;
import static org.lwjgl.vulkan.VK12.VK_DESCRIPTOR_POOL_CREATE_UPDATE_AFTER_BIND_BIT;
import static org.lwjgl.vulkan.VK12.VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBindingFlagsCreateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;

/** Textures that shaders pick by number, so that one draw call can use any of them. */
public final class TextureTable {
    static final int CAPACITY = 1 << 14;

    private final Device device;
    private final long layout;
    private final long set;
    private final BitSet taken = new BitSet();

    /** By view, and then by sampler. */
    private final Map<Long, Map<Long, Integer>> numbers = new HashMap<>();

    TextureTable(Lifetime lifetime, Device device) {
        this.device = device;
        try (var stack = stackPush()) {
            var flags =
                    VkDescriptorSetLayoutBindingFlagsCreateInfo.calloc(stack)
                            .sType$Default()
                            .pBindingFlags(
                                    stack.ints(
                                            VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT
                                                    | VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT
                                                    | VK_DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING_BIT));
            var info =
                    VkDescriptorSetLayoutCreateInfo.calloc(stack)
                            .sType$Default()
                            .pNext(flags)
                            .flags(VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT)
                            .pBindings(
                                    VkDescriptorSetLayoutBinding.calloc(1, stack)
                                            .descriptorCount(CAPACITY)
                                            .descriptorType(
                                                    VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                                            .stageFlags(VK_SHADER_STAGE_FRAGMENT_BIT));
            layout =
                    device.create(
                            lifetime,
                            VK10::vkCreateDescriptorSetLayout,
                            info,
                            VK10::vkDestroyDescriptorSetLayout);
            var poolInfo =
                    VkDescriptorPoolCreateInfo.calloc(stack)
                            .sType$Default()
                            .flags(VK_DESCRIPTOR_POOL_CREATE_UPDATE_AFTER_BIND_BIT)
                            .maxSets(1)
                            .pPoolSizes(
                                    VkDescriptorPoolSize.calloc(1, stack)
                                            .type(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                                            .descriptorCount(CAPACITY));
            long pool =
                    device.create(
                            lifetime,
                            VK10::vkCreateDescriptorPool,
                            poolInfo,
                            VK10::vkDestroyDescriptorPool);
            long[] allocated = {0};
            check(
                    vkAllocateDescriptorSets(
                            device.handle(),
                            VkDescriptorSetAllocateInfo.calloc(stack)
                                    .sType$Default()
                                    .descriptorPool(pool)
                                    .pSetLayouts(stack.longs(layout)),
                            allocated),
                    "make the texture table");
            set = allocated[0];
        }
    }

    /** A texture's place in the table; -1 if the table is full. */
    public int numberOf(Sampled texture) {
        Map<Long, Integer> bySampler =
                numbers.computeIfAbsent(texture.view(), _ -> new HashMap<>());
        Integer known = bySampler.get(texture.sampler());
        if (known != null) {
            return known;
        }
        int number = taken.nextClearBit(0);
        if (number == CAPACITY) {
            return -1;
        }
        taken.set(number);
        bySampler.put(texture.sampler(), number);
        try (var stack = stackPush()) {
            vkUpdateDescriptorSets(
                    device.handle(),
                    Encoder.write(texture, stack).dstSet(set).dstArrayElement(number),
                    null);
        }
        return number;
    }

    /** Frees the places of a view that no frame in flight uses. */
    public void release(long view) {
        Map<Long, Integer> bySampler = numbers.remove(view);
        if (bySampler != null) {
            bySampler.values().forEach(taken::clear);
        }
    }

    long layout() {
        return layout;
    }

    long set() {
        return set;
    }
}
