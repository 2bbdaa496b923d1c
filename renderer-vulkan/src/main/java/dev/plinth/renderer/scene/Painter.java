package dev.plinth.renderer.scene;

import dev.plinth.api.render.View;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Pipelines;
import java.nio.FloatBuffer;
import java.util.List;

/** Records the passes of a frame, in order. */
public final class Painter {
    private final DrawList drawList = new DrawList();
    private final Bindings bindings;
    private final MeshPass meshes;
    private final BackdropPass backdrop;

    /** Takes the most bytes that textures may have on the device. */
    public Painter(Lifetime lifetime, Device device, long textureBudget) {
        bindings = new Bindings(lifetime, device);
        var pipelines = new Pipelines(lifetime, device, bindings.layout());
        meshes = new MeshPass(lifetime, device, pipelines, bindings, textureBudget);
        backdrop = new BackdropPass(pipelines);
    }

    /** Returns the number of draw calls. */
    public int paint(View view, Canvas canvas, GpuFrame frame) {
        var camera = new Camera(view, canvas.size());
        drawList.gather(view, camera);
        GpuFrame.Slice instances = frame.scratch(drawList.instanceBytes());
        FloatBuffer floats = instances.bytes().asFloatBuffer();
        List<MeshPass.Call> opaque = meshes.prepare(drawList.writeOpaque(floats), frame);
        List<MeshPass.Call> blended = meshes.prepare(drawList.writeBlended(floats), frame);

        GpuFrame.Slice poses = drawList.poses().upload(frame);

        canvas.begin(frame);
        bindings.pushCamera(frame, camera);
        bindings.pushPoses(frame.commands(), poses);
        meshes.draw(frame.commands(), opaque, instances, canvas.attachments());
        // After the opaque meshes, so that it is shaded only where they leave it showing.
        backdrop.draw(frame.commands(), canvas.attachments());
        meshes.draw(frame.commands(), blended, instances, canvas.attachments());
        canvas.end(frame);
        return opaque.size() + BackdropPass.DRAW_CALLS + blended.size();
    }

    /** Releases the meshes and textures that no view has held since the last call. */
    public void releaseUnused(View view, GpuFrame frame) {
        meshes.sweep(view, frame);
    }
}
