package dev.plinth.renderer.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.vkCmdPushDescriptorSetKHR;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.plinth.api.asset.Size;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Records a frame's drawing. What is bound stays so until it is replaced. */
public final class Encoder {
    /** The size of a VkDrawIndexedIndirectCommand. */
    public static final int COMMAND_BYTES = 20;

    private final VkCommandBuffer commands;
    private final Pipelines pipelines;
    private final long layout;
    private PassState state = new PassState(0, 0, 1, 0);
    private @Nullable PipelineSpec bound;
    private int drawCalls;

    /** What each place holds. Shadow maps ask for much the same dozens of times in a frame. */
    private final Map<Object, Object> held = new HashMap<>();

    private enum Place {
        CULLING,
        WINDING,
        INDICES
    }

    private record Descriptor(int binding) {}

    private record VertexBinding(int binding) {}

    private record Range(long buffer, int offset, int size) {}

    public Encoder(GpuFrame frame, Bindings bindings, Pipelines pipelines) {
        this.pipelines = pipelines;
        commands = frame.commands();
        layout = bindings.layout();
        TextureTable table = bindings.table();
        if (table != null) {
            vkCmdBindDescriptorSets(
                    commands,
                    VK_PIPELINE_BIND_POINT_GRAPHICS,
                    layout,
                    1,
                    new long[] {table.set()},
                    null);
        }
    }

    /** Begins a pass, whose whole picture is drawn to until told otherwise. */
    public void enter(PassState pass, Size size) {
        state = pass;
        bound = null;
        viewport(0, 0, size.width(), size.height());
    }

    /** Binds a pipeline that draws both sides of triangles. */
    public void bind(PipelineSpec spec) {
        bind(spec, true, false);
    }

    /**
     * Chooses too whether the backs of triangles are drawn, and whether fronts wind anticlockwise.
     */
    public void bind(PipelineSpec spec, boolean both, boolean mirrored) {
        if (!spec.equals(bound)) {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines.of(spec, state));
            bound = spec;
        }
        if (changes(Place.CULLING, both)) {
            vkCmdSetCullMode(commands, both ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT);
        }
        if (changes(Place.WINDING, mirrored)) {
            vkCmdSetFrontFace(
                    commands, mirrored ? VK_FRONT_FACE_COUNTER_CLOCKWISE : VK_FRONT_FACE_CLOCKWISE);
        }
    }

    /** Fits clip space to a rectangle of pixels, and draws nothing outside it. */
    public void viewport(int x, int y, int width, int height) {
        try (var stack = stackPush()) {
            vkCmdSetViewport(
                    commands,
                    0,
                    VkViewport.calloc(1, stack)
                            .x((float) x)
                            .y((float) y)
                            .width((float) width)
                            .height((float) height)
                            .maxDepth(1));
            vkCmdSetScissor(
                    commands,
                    0,
                    VkRect2D.calloc(1, stack)
                            .offset(offset -> offset.set(x, y))
                            .extent(extent -> extent.set(width, height)));
        }
    }

    /** Fills the shaders' push constants, with up to 32 floats. */
    public void constants(float... values) {
        vkCmdPushConstants(commands, layout, Bindings.STAGES, 0, values);
    }

    /** Fills {@code UNIFORMS(slot)} of bindings.glsl. */
    public void uniforms(int slot, GpuFrame.Slice block) {
        pushBuffer(slot, block.buffer(), block.offset(), block.bytes().capacity());
    }

    /** Fills {@code TEXTURE(slot)} of bindings.glsl. */
    public void texture(int slot, Sampled texture) {
        if (!changes(new Descriptor(Bindings.FIRST_TEXTURE + slot), texture)) {
            return;
        }
        try (var stack = stackPush()) {
            push(write(texture, stack).dstBinding(Bindings.FIRST_TEXTURE + slot));
        }
    }

    /** Fills {@code STORAGE(slot)} of bindings.glsl. */
    public void storage(int slot, GpuFrame.Slice values) {
        pushBuffer(
                Bindings.FIRST_STORAGE + slot,
                values.buffer(),
                values.offset(),
                values.bytes().capacity());
    }

    /** Fills {@code STORAGE(slot)} with as much of a buffer as every device can bind. */
    public void storage(int slot, GpuBuffer values) {
        pushBuffer(
                Bindings.FIRST_STORAGE + slot,
                values.handle(),
                0,
                Math.min(values.size(), GpuBuffer.MAX_STORAGE_BYTES));
    }

    public void vertices(int binding, GpuFrame.Slice values) {
        bindVertices(binding, values.buffer(), values.offset());
    }

    public void vertices(int binding, GpuBuffer values) {
        bindVertices(binding, values.handle(), 0);
    }

    /** Takes vertex binding 0, and 32-bit indices, from one buffer. */
    public void geometry(GpuBuffer buffer) {
        vertices(0, buffer);
        if (changes(Place.INDICES, buffer.handle())) {
            vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK_INDEX_TYPE_UINT32);
        }
    }

    public void draw(int vertices, int instances) {
        draw(vertices, 0, instances);
    }

    public void draw(int vertices, int firstInstance, int instances) {
        vkCmdDraw(commands, vertices, instances, 0, firstInstance);
        drawCalls++;
    }

    /** Draws a {@link PipelineSpec#fullScreen} pipeline. */
    public void cover(PipelineSpec spec) {
        bind(spec);
        draw(3, 1);
    }

    /** Runs some of a slice's indexed draw commands, in one call. */
    public void drawIndirect(GpuFrame.Slice list, int first, int count) {
        vkCmdDrawIndexedIndirect(
                commands,
                list.buffer(),
                list.offset() + (long) first * COMMAND_BYTES,
                count,
                COMMAND_BYTES);
        drawCalls++;
    }

    /** How many draw calls the frame has had so far. */
    public int drawCalls() {
        return drawCalls;
    }

    static VkWriteDescriptorSet.Buffer write(Sampled texture, MemoryStack stack) {
        return VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .descriptorCount(1)
                .descriptorType(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                .pImageInfo(
                        VkDescriptorImageInfo.calloc(1, stack)
                                .imageView(texture.view())
                                .sampler(texture.sampler())
                                .imageLayout(Use.SAMPLED.layout()));
    }

    private boolean changes(Object place, Object value) {
        return !value.equals(held.put(place, value));
    }

    private void bindVertices(int binding, long buffer, int offset) {
        if (changes(new VertexBinding(binding), new Range(buffer, offset, 0))) {
            vkCmdBindVertexBuffers(commands, binding, new long[] {buffer}, new long[] {offset});
        }
    }

    private void pushBuffer(int binding, long buffer, int offset, int size) {
        if (!changes(new Descriptor(binding), new Range(buffer, offset, size))) {
            return;
        }
        try (var stack = stackPush()) {
            push(
                    VkWriteDescriptorSet.calloc(1, stack)
                            .sType$Default()
                            .dstBinding(binding)
                            .descriptorCount(1)
                            .descriptorType(Bindings.typeOf(binding))
                            .pBufferInfo(
                                    VkDescriptorBufferInfo.calloc(1, stack)
                                            .buffer(buffer)
                                            .offset(offset)
                                            .range(size)));
        }
    }

    private void push(VkWriteDescriptorSet.Buffer write) {
        vkCmdPushDescriptorSetKHR(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, write);
    }
}
