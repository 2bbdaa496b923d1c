package dev.plinth.renderer.scene;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR;
import static org.lwjgl.vulkan.KHRPushDescriptor.vkCmdPushDescriptorSetKHR;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;

import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Use;
import java.util.List;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * What the shaders read: the camera at binding 0, then a texture for each slot. They are pushed
 * with the commands, so there are no descriptor sets to allocate or keep in step with frames.
 */
final class Bindings {
    private static final int CAMERA = 0;
    private static final int FIRST_TEXTURE = 1;

    private final long layout;

    /** An image view and its sampler. */
    record Sampled(long view, long sampler) {}

    Bindings(Lifetime lifetime, Device device) {
        try (var stack = stackPush()) {
            var bindings =
                    VkDescriptorSetLayoutBinding.calloc(
                            FIRST_TEXTURE + TextureSlot.ALL.size(), stack);
            for (int i = 0; i < bindings.capacity(); i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorCount(1)
                        .descriptorType(
                                i == CAMERA
                                        ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                        : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                        .stageFlags(
                                VK_SHADER_STAGE_FRAGMENT_BIT
                                        | (i == CAMERA ? VK_SHADER_STAGE_VERTEX_BIT : 0));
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
                            .pSetLayouts(stack.longs(set));
            layout =
                    device.create(
                            lifetime,
                            VK10::vkCreatePipelineLayout,
                            info,
                            VK10::vkDestroyPipelineLayout);
        }
    }

    long layout() {
        return layout;
    }

    void pushCamera(GpuFrame frame, Camera camera) {
        GpuFrame.Slice block = frame.scratch(Camera.UNIFORM_BYTES);
        camera.writeUniforms(block.bytes());
        try (var stack = stackPush()) {
            var write =
                    VkWriteDescriptorSet.calloc(1, stack)
                            .sType$Default()
                            .dstBinding(CAMERA)
                            .descriptorCount(1)
                            .descriptorType(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                            .pBufferInfo(
                                    VkDescriptorBufferInfo.calloc(1, stack)
                                            .buffer(block.buffer())
                                            .offset(block.offset())
                                            .range(Camera.UNIFORM_BYTES));
            vkCmdPushDescriptorSetKHR(
                    frame.commands(), VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, write);
        }
    }

    void pushTextures(VkCommandBuffer commands, List<Sampled> textures) {
        try (var stack = stackPush()) {
            var writes = VkWriteDescriptorSet.calloc(textures.size(), stack);
            for (int i = 0; i < textures.size(); i++) {
                writes.get(i)
                        .sType$Default()
                        .dstBinding(FIRST_TEXTURE + i)
                        .descriptorCount(1)
                        .descriptorType(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                        .pImageInfo(
                                VkDescriptorImageInfo.calloc(1, stack)
                                        .imageView(textures.get(i).view())
                                        .sampler(textures.get(i).sampler())
                                        .imageLayout(Use.SAMPLED.layout()));
            }
            vkCmdPushDescriptorSetKHR(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, writes);
        }
    }
}
