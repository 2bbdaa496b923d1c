package dev.plinth.renderer.scene;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Use;
import java.util.List;

/** The meshes on the device. Each is one buffer: its vertices, then its indices. */
final class Meshes {
    static final PipelineSpec.VertexInput LAYOUT =
            new PipelineSpec.VertexInput(false, List.of(3, 3, 2));

    private static final int USAGE =
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
                    | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
                    | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    private final Device device;
    private final Residents<Mesh, Geometry> residents;

    /** A mesh as a draw call needs it. */
    record Geometry(GpuBuffer buffer, int indexOffset, int indexCount) implements Resource {
        @Override
        public void close() {
            buffer.close();
        }
    }

    Meshes(Lifetime lifetime, Device device) {
        this.device = device;
        residents = lifetime.own(new Residents<>());
    }

    /** Returns a mesh's geometry, which this frame uploads if it is new. */
    Geometry resident(Mesh mesh, GpuFrame frame) {
        Geometry geometry = residents.use(mesh);
        return geometry != null ? geometry : upload(mesh, frame);
    }

    void keep(Mesh mesh) {
        residents.use(mesh);
    }

    void sweep(GpuFrame frame) {
        residents.sweep(frame::retire);
    }

    int count() {
        return residents.size();
    }

    private Geometry upload(Mesh mesh, GpuFrame frame) {
        int indexOffset = mesh.vertices().remaining() * Float.BYTES;
        int indexCount = mesh.indices().remaining();
        GpuBuffer staging = frame.staging(indexOffset + indexCount * Integer.BYTES);
        staging.bytes().asFloatBuffer().put(mesh.vertices());
        staging.bytes().position(indexOffset).asIntBuffer().put(mesh.indices());
        var buffer = new GpuBuffer(device, staging.size(), USAGE, GpuBuffer.Access.DEVICE_ONLY);
        frame.transfers().copy(staging, buffer);
        frame.transfers().bufferBarrier(Use.COPY_TARGET, Use.GEOMETRY);
        return residents.add(mesh, new Geometry(buffer, indexOffset, indexCount));
    }
}
