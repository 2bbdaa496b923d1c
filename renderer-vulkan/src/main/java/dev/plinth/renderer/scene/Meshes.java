package dev.plinth.renderer.scene;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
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
import java.nio.FloatBuffer;
import java.util.List;

/**
 * The meshes on the device. Each is one buffer: what deform.glsl reads, its vertices, then its
 * indices.
 */
final class Meshes {
    static final PipelineSpec.VertexInput LAYOUT =
            new PipelineSpec.VertexInput(false, List.of(3, 3, 2));

    private static final int USAGE =
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
                    | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
                    | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                    | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    /** The counts of vertices and of morph targets. */
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    /** What every device can bind. A mesh with more is drawn without its further attributes. */
    private static final int MAX_ATTRIBUTE_FLOATS = ((1 << 27) - HEADER_BYTES) / Float.BYTES;

    private final Device device;
    private final Residents<Mesh, Geometry> residents;

    /** A mesh as a draw call needs it. */
    record Geometry(
            GpuBuffer buffer, int vertexOffset, int indexOffset, int indexCount, int variant)
            implements Resource {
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
        List<FloatBuffer> further = List.of(mesh.colors(), mesh.influences(), mesh.morphs());
        int variant = hasNormals(mesh) ? 0 : Variant.FLAT;
        if (further.stream().mapToLong(FloatBuffer::remaining).sum() > MAX_ATTRIBUTE_FLOATS) {
            further = List.of();
        } else {
            variant |=
                    (mesh.colors().hasRemaining() ? Variant.COLORED : 0)
                            | (mesh.joints() > 0 ? Variant.SKINNED : 0)
                            | (mesh.targets() > 0 ? Variant.MORPHED : 0);
        }
        int vertexOffset =
                HEADER_BYTES
                        + further.stream().mapToInt(FloatBuffer::remaining).sum() * Float.BYTES;
        int indexOffset = vertexOffset + mesh.vertices().remaining() * Float.BYTES;
        int indexCount = mesh.indices().remaining();
        GpuBuffer staging = frame.staging(indexOffset + indexCount * Integer.BYTES);
        FloatBuffer floats =
                staging.bytes()
                        .putInt(mesh.vertices().remaining() / Mesh.STRIDE)
                        .putInt(mesh.targets())
                        .asFloatBuffer();
        further.forEach(floats::put);
        floats.put(mesh.vertices());
        staging.bytes().position(indexOffset).asIntBuffer().put(mesh.indices());
        var buffer = new GpuBuffer(device, staging.size(), USAGE, GpuBuffer.Access.DEVICE_ONLY);
        frame.transfers().copy(staging, buffer);
        frame.transfers().bufferBarrier(Use.COPY_TARGET, Use.GEOMETRY);
        return residents.add(
                mesh, new Geometry(buffer, vertexOffset, indexOffset, indexCount, variant));
    }

    private static boolean hasNormals(Mesh mesh) {
        FloatBuffer vertices = mesh.vertices();
        for (int at = 0; at < vertices.limit(); at += Mesh.STRIDE) {
            if (vertices.get(at + 3) != 0
                    || vertices.get(at + 4) != 0
                    || vertices.get(at + 5) != 0) {
                return true;
            }
        }
        return false;
    }
}
