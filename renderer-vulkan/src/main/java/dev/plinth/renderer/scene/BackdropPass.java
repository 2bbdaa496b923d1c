package dev.plinth.renderer.scene;

import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Pipelines;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the sky and the ground, as one triangle that covers the picture. */
final class BackdropPass {
    static final int DRAW_CALLS = 1;

    private final Pipelines pipelines;

    BackdropPass(Pipelines pipelines) {
        this.pipelines = pipelines;
    }

    void draw(VkCommandBuffer commands, PipelineSpec.Attachments attachments) {
        pipelines.bind(
                commands,
                new PipelineSpec(
                        "backdrop", 0, List.of(), PipelineSpec.Mode.BACKDROP, attachments));
        vkCmdSetFrontFace(commands, VK_FRONT_FACE_CLOCKWISE);
        vkCmdDraw(commands, 3, 1, 0, 0);
    }
}
