package dev.plinth.renderer.quad;

import dev.plinth.api.quad.Wireframe;
import dev.plinth.api.render.Color;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.scene.Shot;
import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4x3f;

/** Draws wireframes over the picture. */
final class Wires {
    private static final PipelineSpec PIPELINE =
            PipelineSpec.of(
                            "wire",
                            List.of(new PipelineSpec.VertexInput(false, List.of(3))),
                            PipelineSpec.Blend.ALPHA,
                            PipelineSpec.Depth.IGNORE)
                    .asLines();

    private Wires() {}

    static void add(Shot shot) {
        IdentityHashMap<FloatBuffer, GpuFrame.Slice> uploaded = new IdentityHashMap<>();
        for (Wireframe wireframe : shot.view().wireframes()) {
            int vertices = wireframe.ends().remaining() / 3;
            if (vertices == 0) {
                continue;
            }
            GpuFrame.Slice ends =
                    uploaded.computeIfAbsent(
                            wireframe.ends(),
                            floats -> {
                                GpuFrame.Slice slice =
                                        shot.frame().scratch(floats.remaining() * Float.BYTES);
                                slice.bytes().asFloatBuffer().put(floats.duplicate());
                                return slice;
                            });
            float[] constants = new float[20];
            new Matrix4x3f(wireframe.matrix())
                    .translateLocal(shot.camera().relative(wireframe.origin()))
                    .get4x4(constants);
            Color color = wireframe.color();
            FloatBuffer.wrap(constants)
                    .position(16)
                    .put(color.r())
                    .put(color.g())
                    .put(color.b())
                    .put(color.a());
            shot.overlay(
                    encoder -> {
                        encoder.bind(PIPELINE);
                        encoder.constants(constants);
                        encoder.vertices(0, ends);
                        encoder.draw(vertices, 1);
                    });
        }
    }
}
