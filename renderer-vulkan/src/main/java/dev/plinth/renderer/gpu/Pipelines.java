package dev.plinth.renderer.gpu;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_CULL_MODE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_FRONT_FACE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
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
    private final PipelineCache cache;
    private final Map<Key, Long> built = new HashMap<>();

    private record Key(PipelineSpec spec, PassState pass) {}

    public Pipelines(Lifetime lifetime, Device device, Bindings bindings, DiskCache disk) {
        this.device = device;
        layout = bindings.layout();
        shaders = new Shaders(lifetime, device, disk);
        cache = new PipelineCache(lifetime, device, disk);
        this.lifetime = lifetime.own(new Lifetime());
    }

    long of(PipelineSpec spec, PassState pass) {
        return built.computeIfAbsent(new Key(spec, pass), _ -> build(spec, pass));
    }

    private long build(PipelineSpec spec, PassState pass) {
        PipelineSpec.Depth depth = spec.depth();
        boolean colored = pass.colorFormat() != VK_FORMAT_UNDEFINED;
        try (var stack = stackPush()) {
            var info =
                    VkGraphicsPipelineCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .pNext(
                                    VkPipelineRenderingCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .colorAttachmentCount(colored ? 1 : 0)
                                            .pColorAttachmentFormats(
                                                    colored ? stack.ints(pass.colorFormat()) : null)
                                            .depthAttachmentFormat(pass.depthFormat()))
                            .pStages(stages(spec, pass, stack))
                            .pVertexInputState(vertexInput(spec.inputs(), stack))
                            .pInputAssemblyState(
                                    VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .topology(
                                                    spec.lines()
                                                            ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST
                                                            : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                            .pViewportState(
                                    VkPipelineViewportStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .viewportCount(1)
                                            .scissorCount(1))
                            .pRasterizationState(
                                    VkPipelineRasterizationStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .depthClampEnable(
                                                    depth == PipelineSpec.Depth.WRITE_CLAMPED)
                                            .lineWidth(1))
                            .pMultisampleState(
                                    VkPipelineMultisampleStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .rasterizationSamples(pass.samples()))
                            .pDepthStencilState(
                                    VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .depthTestEnable(depth != PipelineSpec.Depth.IGNORE)
                                            .depthWriteEnable(
                                                    depth == PipelineSpec.Depth.WRITE
                                                            || depth
                                                                    == PipelineSpec.Depth
                                                                            .WRITE_CLAMPED)
                                            .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL))
                            .pColorBlendState(
                                    VkPipelineColorBlendStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .pAttachments(
                                                    colored
                                                            ? blending(spec.blend(), pass, stack)
                                                            : null))
                            .pDynamicState(
                                    VkPipelineDynamicStateCreateInfo.calloc(stack)
                                            .sType$Default()
                                            .pDynamicStates(
                                                    stack.ints(
                                                            VK_DYNAMIC_STATE_VIEWPORT,
                                                            VK_DYNAMIC_STATE_SCISSOR,
                                                            VK_DYNAMIC_STATE_FRONT_FACE,
                                                            VK_DYNAMIC_STATE_CULL_MODE)))
                            .layout(layout);
            long[] pipeline = {0};
            check(
                    vkCreateGraphicsPipelines(
                            device.handle(), cache.handle(), info, null, pipeline),
                    "build the pipeline " + spec.vertex());
            lifetime.onClose(() -> vkDestroyPipeline(device.handle(), pipeline[0], null));
            return pipeline[0];
        }
    }

    private VkPipelineShaderStageCreateInfo.Buffer stages(
            PipelineSpec spec, PassState pass, MemoryStack stack) {
        var entries = VkSpecializationMapEntry.calloc(2, stack);
        entries.get(0).set(0, 0, Integer.BYTES);
        entries.get(1).set(1, Integer.BYTES, Integer.BYTES);
        var constants =
                VkSpecializationInfo.calloc(stack)
                        .pMapEntries(entries)
                        .pData(
                                stack.malloc(2 * Integer.BYTES)
                                        .putInt(spec.variant())
                                        .putInt(pass.effects())
                                        .flip());
        String fragment = spec.fragment();
        List<String> files =
                fragment == null ? List.of(spec.vertex()) : List.of(spec.vertex(), fragment);
        var stages = VkPipelineShaderStageCreateInfo.calloc(files.size(), stack);
        for (int i = 0; i < files.size(); i++) {
            stages.get(i)
                    .sType$Default()
                    .stage(i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT)
                    .module(shaders.module(files.get(i)))
                    .pName(stack.UTF8("main"))
                    .pSpecializationInfo(constants);
        }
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

    private static VkPipelineColorBlendAttachmentState.Buffer blending(
            PipelineSpec.Blend blend, PassState pass, MemoryStack stack) {
        int kept =
                switch (blend) {
                    case NONE, ALPHA, ALPHA_LIT -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
                    case ADD, MULTIPLY -> VK_BLEND_FACTOR_ONE;
                };
        boolean staysOpaque = pass.colorFormat() == VK_FORMAT_R8G8B8A8_SRGB;
        boolean multiplies = blend == PipelineSpec.Blend.MULTIPLY;
        return VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .blendEnable(blend != PipelineSpec.Blend.NONE)
                .srcColorBlendFactor(multiplies ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_SRC_ALPHA)
                .dstColorBlendFactor(multiplies ? VK_BLEND_FACTOR_SRC_COLOR : kept)
                .srcAlphaBlendFactor(
                        blend == PipelineSpec.Blend.ALPHA
                                ? VK_BLEND_FACTOR_ONE
                                : VK_BLEND_FACTOR_ZERO)
                .dstAlphaBlendFactor(kept)
                .colorWriteMask(
                        VK_COLOR_COMPONENT_R_BIT
                                | VK_COLOR_COMPONENT_G_BIT
                                | VK_COLOR_COMPONENT_B_BIT
                                | (staysOpaque ? 0 : VK_COLOR_COMPONENT_A_BIT));
    }
}
