package dev.plinth.renderer.scene;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import dev.plinth.api.render.View;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.GpuImage;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Pipelines;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Draws runs of instances, and keeps their meshes and textures on the device. */
final class MeshPass {
    private static final Logger LOG = LoggerFactory.getLogger(MeshPass.class);
    private static final List<PipelineSpec.VertexInput> INPUTS =
            List.of(Meshes.LAYOUT, Instances.LAYOUT);

    // The variant bits of mesh.frag. One for each texture slot follows them.
    private static final int LIT = 1;
    private static final int CUT_OUT = 2;
    private static final int BLENDED = 4;
    private static final int FIRST_TEXTURE = 8;

    private final Pipelines pipelines;
    private final Bindings bindings;
    private final Meshes meshes;
    private final Textures textures;
    private final Samplers samplers;

    /** A run with everything that it needs on the device. */
    record Call(
            DrawList.Run run,
            Meshes.Geometry geometry,
            int variant,
            List<Bindings.Sampled> textures) {}

    MeshPass(
            Lifetime lifetime,
            Device device,
            Pipelines pipelines,
            Bindings bindings,
            long textureBudget) {
        this.pipelines = pipelines;
        this.bindings = bindings;
        meshes = new Meshes(lifetime, device);
        textures = new Textures(lifetime, device, textureBudget);
        samplers = new Samplers(lifetime, device);
    }

    /** Uploads what the runs lack, so it must come before rendering begins. */
    List<Call> prepare(List<DrawList.Run> runs, GpuFrame frame) {
        var unread =
                new Bindings.Sampled(
                        textures.placeholder(frame).view(),
                        samplers.of(Texture.Wrap.CLAMP, Texture.Filter.POINT));
        var calls = new ArrayList<Call>(runs.size());
        runs.forEach(run -> calls.add(prepare(run, unread, frame)));
        return calls;
    }

    void draw(
            VkCommandBuffer commands,
            List<Call> calls,
            GpuFrame.Slice instances,
            PipelineSpec.Attachments attachments) {
        Call last = null;
        for (Call call : calls) {
            if (last == null || last.variant() != call.variant()) {
                var mode =
                        (call.variant() & BLENDED) != 0
                                ? PipelineSpec.Mode.BLENDED
                                : PipelineSpec.Mode.OPAQUE;
                pipelines.bind(
                        commands,
                        new PipelineSpec("mesh", call.variant(), INPUTS, mode, attachments));
            }
            if (last == null || !last.textures().equals(call.textures())) {
                bindings.pushTextures(commands, call.textures());
            }
            Meshes.Geometry geometry = call.geometry();
            long buffer = geometry.buffer().handle();
            try (var stack = stackPush()) {
                vkCmdBindVertexBuffers(
                        commands,
                        0,
                        stack.longs(buffer, instances.buffer()),
                        stack.longs(0, instances.offset()));
            }
            vkCmdBindIndexBuffer(commands, buffer, geometry.indexOffset(), VK_INDEX_TYPE_UINT32);
            vkCmdSetFrontFace(
                    commands,
                    call.run().batch().mirrored()
                            ? VK_FRONT_FACE_COUNTER_CLOCKWISE
                            : VK_FRONT_FACE_CLOCKWISE);
            vkCmdDrawIndexed(
                    commands, geometry.indexCount(), call.run().count(), 0, 0, call.run().first());
            last = call;
        }
    }

    /**
     * Releases what has not been drawn since the sweep before. What is merely behind the camera
     * stays, so that turning round uploads nothing.
     */
    void sweep(View view, GpuFrame frame) {
        view.forEachDrawable(
                (_, _, mesh, material) -> {
                    meshes.keep(mesh);
                    textures.keep(material);
                });
        meshes.sweep(frame);
        textures.sweep(frame);
        LOG.debug(
                "On the device: {} meshes, {} KiB of textures",
                meshes.count(),
                textures.bytes() >> 10);
    }

    private Call prepare(DrawList.Run run, Bindings.Sampled unread, GpuFrame frame) {
        Material material = run.batch().material();
        int variant =
                (material.lit() ? LIT : 0)
                        | (material.alphaCutoff() > 0 ? CUT_OUT : 0)
                        | (material.blended() ? BLENDED : 0);
        var sampled = new ArrayList<Bindings.Sampled>(TextureSlot.ALL.size());
        for (TextureSlot slot : TextureSlot.ALL) {
            Texture texture = slot.of(material);
            GpuImage image = texture == null ? null : textures.resident(texture, slot, frame);
            if (texture == null || image == null) {
                sampled.add(unread);
            } else {
                variant |= FIRST_TEXTURE << sampled.size();
                sampled.add(
                        new Bindings.Sampled(
                                image.view(), samplers.of(texture.wrap(), texture.filter())));
            }
        }
        return new Call(run, meshes.resident(run.batch().mesh(), frame), variant, sampled);
    }
}
