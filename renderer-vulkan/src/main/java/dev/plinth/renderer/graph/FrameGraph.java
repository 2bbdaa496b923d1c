package dev.plinth.renderer.graph;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_AVERAGE_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Bindings;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.GpuImage;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.PassState;
import dev.plinth.renderer.gpu.Residents;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.gpu.Samplers;
import dev.plinth.renderer.gpu.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/**
 * A frame's passes, in the order in which they are added. From what they declare, it works out the
 * barriers, what to clear and to store, and which passes nothing needs. Frames in flight share the
 * targets, and barriers keep them apart.
 */
public final class FrameGraph {
    private final Device device;
    private final Samplers samplers;
    private final Residents<Target.Spec, Target> targets;
    private final List<Pass> passes = new ArrayList<>();

    /** A pass that is needed, and those of its targets that are needed after it. */
    private record Step(Pass pass, Set<Target> stored) {}

    public FrameGraph(Lifetime lifetime, Device device, Samplers samplers) {
        this.device = device;
        this.samplers = samplers;
        targets = lifetime.own(new Residents<>());
    }

    /** A target for this frame. The next frame that asks for the same gets the same memory. */
    public Target target(String name, Size size, int format, int samples) {
        var spec = new Target.Spec(name, size, format, samples);
        Target known = targets.use(spec);
        return known != null ? known : targets.add(spec, new Target(spec, false));
    }

    public Target target(String name, Size size, int format) {
        return target(name, size, format, 1);
    }

    public Pass pass() {
        return add(new Pass());
    }

    /** Adds a pass that was put together while those that it reads from were added. */
    public Pass add(Pass pass) {
        passes.add(pass);
        return pass;
    }

    /**
     * Records the passes that lead to a picture, and returns it ready to be copied from.
     *
     * @param blank fills the texture slots that a pass does not
     */
    public ImageLevel run(Target picture, GpuFrame frame, Encoder encoder, Sampled blank) {
        var drawn = new HashSet<Target>();
        for (Step step : stepsTo(picture)) {
            for (int slot = 0; slot < Bindings.TEXTURES; slot++) {
                encoder.texture(slot, blank);
            }
            for (Pass.Read read : step.pass().reads) {
                if (!read.target().lasting && !drawn.contains(read.target())) {
                    throw new IllegalStateException("no pass has written " + read.target().spec);
                }
                GpuImage image = read.target().ready(device, frame, Use.SAMPLED, true);
                encoder.texture(read.slot(), new Sampled(image.view(), samplerFor(read)));
            }
            render(step, drawn, frame, encoder);
            drawn.addAll(step.pass().written());
        }
        passes.clear();
        targets.sweep(frame::retire);
        return picture.ready(device, frame, Use.COPY_SOURCE, true).level(0);
    }

    private List<Step> stepsTo(Target picture) {
        var needed = new HashSet<>(Set.of(picture));
        var steps = new ArrayList<Step>();
        for (Pass pass : passes.reversed()) {
            var stored = new HashSet<>(pass.written());
            stored.removeIf(target -> !target.lasting && !needed.contains(target));
            if (!stored.isEmpty()) {
                steps.add(new Step(pass, stored));
                needed.addAll(pass.written());
                pass.reads.forEach(read -> needed.add(read.target()));
            }
        }
        return steps.reversed();
    }

    private long samplerFor(Pass.Read read) {
        if (read.compares()) {
            return samplers.comparing();
        }
        return samplers.clamped(
                read.target().spec.format() == Target.DEPTH
                        ? Texture.Filter.POINT
                        : Texture.Filter.BILINEAR);
    }

    private void render(Step step, Set<Target> drawn, GpuFrame frame, Encoder encoder) {
        Pass pass = step.pass();
        Target.Spec first = pass.written().getFirst().spec;
        try (var stack = stackPush()) {
            var info = VkRenderingInfo.calloc(stack).sType$Default().layerCount(1);
            info.renderArea().extent().set(first.size().width(), first.size().height());
            for (Target target : new Target[] {pass.color, pass.depth}) {
                if (target == null) {
                    continue;
                }
                Use use =
                        target.spec.format() == Target.DEPTH
                                ? Use.DEPTH_ATTACHMENT
                                : Use.COLOR_ATTACHMENT;
                boolean loads = drawn.contains(target);
                var attachment =
                        VkRenderingAttachmentInfo.calloc(1, stack)
                                .sType$Default()
                                .imageView(target.ready(device, frame, use, loads).view())
                                .imageLayout(use.layout())
                                .loadOp(
                                        loads
                                                ? VK_ATTACHMENT_LOAD_OP_LOAD
                                                : VK_ATTACHMENT_LOAD_OP_CLEAR)
                                .storeOp(
                                        step.stored().contains(target)
                                                ? VK_ATTACHMENT_STORE_OP_STORE
                                                : VK_ATTACHMENT_STORE_OP_DONT_CARE);
                if (use == Use.DEPTH_ATTACHMENT) {
                    info.pDepthAttachment(attachment.get(0));
                    continue;
                }
                attachment
                        .clearValue()
                        .color()
                        .float32(3, target.spec.format() == Target.SRGB ? 1 : 0);
                info.pColorAttachments(attachment);
                if (pass.resolved != null) {
                    attachment
                            .resolveMode(VK_RESOLVE_MODE_AVERAGE_BIT)
                            .resolveImageView(pass.resolved.ready(device, frame, use, false).view())
                            .resolveImageLayout(use.layout());
                }
            }
            vkCmdBeginRendering(frame.commands(), info);
        }
        encoder.enter(
                new PassState(
                        formatOf(pass.color), formatOf(pass.depth), first.samples(), pass.effects),
                first.size());
        pass.drawing.accept(encoder);
        vkCmdEndRendering(frame.commands());
    }

    private static int formatOf(@Nullable Target target) {
        return target == null ? VK_FORMAT_UNDEFINED : target.spec.format();
    }
}
