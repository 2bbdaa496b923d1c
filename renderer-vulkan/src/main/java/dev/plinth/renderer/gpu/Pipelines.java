package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_FRONT_FACE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** The graphics pipelines of one layout, each built when it is first bound. */
public final class Pipelines {
    private static final List<Integer> FLOAT_VECTORS =
            List.of(
                    VK_FORMAT_R32_SFLOAT,
                    VK_FORMAT_R32G32_SFLOAT,
                    VK_FORMAT_R32G32B32_SFLOAT,
                    VK_FORMAT_R32G32B32A32_SFLOAT);

    private final Lifetime lifetime;
    private final Device device;
    private final Shaders shaders;
    private final long layout;
    private final Map<PipelineSpec, Long> built = new HashMap<>();

    public Pipelines(Lifetime lifetime, Device device, long layout) {
        this.device = device;
        this.layout = layout;
        shaders = new Shaders(lifetime, device);
        this.lifetime = lifetime.own(new Lifetime());
    }

    public void bind(VkCommandBuffer commands, PipelineSpec spec) {
        vkCmdBindPipeline(
                commands,
                VK_PIPELINE_BIND_POINT_GRAPHICS,
                built.computeIfAbsent(spec, this::build));
    }

    private long build(PipelineSpec spec) {
        boolean blended = spec.mode() == PipelineSpec.Mode.BLENDED;
        try (var stack = stackPush()) {
            var info =
                    VkGraphicsPipelineCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .pNext(
                                    VkPipelineRenderingCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .colorAttachmentCount(1)
                                            .pColorAttachmentFormats(
                                                    stack.ints(spec.attachments().colorFormat()))
                                            .depthAttachmentFormat(
                                                    spec.attachments().depthFormat()))
                            .pStages(stages(spec, stack))
                            .pVertexInputState(vertexInput(spec.inputs(), stack))
                            .pInputAssemblyState(
                                    VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                            .pViewportState(
                                    VkPipelineViewportStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .viewportCount(1)
                                            .scissorCount(1))
                            .pRasterizationState(
                                    VkPipelineRasterizationStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .depthClampEnable(
                                                    spec.mode() == PipelineSpec.Mode.BACKDROP)
                                            .cullMode(VK_CULL_MODE_BACK_BIT)
                                            .lineWidth(1))
                            .pMultisampleState(
                                    VkPipelineMultisampleStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .rasterizationSamples(spec.attachments().samples()))
                            .pDepthStencilState(
                                    VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .depthTestEnable(true)
                                            .depthWriteEnable(!blended)
                                            .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL))
                            .pColorBlendState(blending(blended, stack))
                            .pDynamicState(
                                    VkPipelineDynamicStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .pDynamicStates(
                                                    stack.ints(
                                                            VK_DYNAMIC_STATE_VIEWPORT,
                                                            VK_DYNAMIC_STATE_SCISSOR,
                                                            VK_DYNAMIC_STATE_FRONT_FACE)))
                            .layout(layout);
            long[] pipeline = {0};
            check(
                    vkCreateGraphicsPipelines(
                            device.handle(), VK_NULL_HANDLE, info, null, pipeline),
                    "build the pipeline " + spec.shader());
            lifetime.onClose(() -> vkDestroyPipeline(device.handle(), pipeline[0], null));
            return pipeline[0];
        }
    }

    private VkPipelineShaderStageCreateInfo.Buffer stages(PipelineSpec spec, MemoryStack stack) {
        var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        stages.get(0)
                .sType$Default()
                .stage(VK_SHADER_STAGE_VERTEX_BIT)
                .module(shaders.module(spec.shader() + ".vert"))
                .pName(stack.UTF8("main"));
        stages.get(1)
                .sType$Default()
                .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
                .module(shaders.module(spec.shader() + ".frag"))
                .pName(stack.UTF8("main"))
                .pSpecializationInfo(
                        VkSpecializationInfo.calloc(stack)
                                .pMapEntries(
                                        VkSpecializationMapEntry.calloc(1, stack)
                                                .size(Integer.BYTES))
                                .pData(stack.malloc(Integer.BYTES).putInt(0, spec.variant())));
        return stages;
    }

    private static VkPipelineVertexInputStateCreateInfo vertexInput(
            List<PipelineSpec.VertexInput> inputs, MemoryStack stack) {
        var bindings = VkVertexInputBindingDescription.calloc(inputs.size(), stack);
        var attributes =
                VkVertexInputAttributeDescription.calloc(
                        inputs.stream().mapToInt(input -> input.vectors().size()).sum(), stack);
        int location = 0;
        for (int binding = 0; binding < inputs.size(); binding++) {
            PipelineSpec.VertexInput input = inputs.get(binding);
            int offset = 0;
            for (int length : input.vectors()) {
                attributes
                        .get(location)
                        .set(location, binding, FLOAT_VECTORS.get(length - 1), offset);
                location++;
                offset += length * Float.BYTES;
            }
            bindings.get(binding)
                    .set(
                            binding,
                            offset,
                            input.perInstance()
                                    ? VK_VERTEX_INPUT_RATE_INSTANCE
                                    : VK_VERTEX_INPUT_RATE_VERTEX);
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }

    /** Shaders that do not blend write an alpha of 1, and blending leaves it so. */
    private static VkPipelineColorBlendStateCreateInfo blending(
            boolean blended, MemoryStack stack) {
        var attachment =
                VkPipelineColorBlendAttachmentState.calloc(1, stack)
                        .blendEnable(blended)
                        .srcColorBlendFactor(VK_BLEND_FACTOR_SRC_ALPHA)
                        .dstColorBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
                        .srcAlphaBlendFactor(VK_BLEND_FACTOR_ZERO)
                        .dstAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
                        .colorWriteMask(
                                VK_COLOR_COMPONENT_R_BIT
                                        | VK_COLOR_COMPONENT_G_BIT
                                        | VK_COLOR_COMPONENT_B_BIT
                                        | VK_COLOR_COMPONENT_A_BIT);
        return VkPipelineColorBlendStateCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(attachment);
    }
}
