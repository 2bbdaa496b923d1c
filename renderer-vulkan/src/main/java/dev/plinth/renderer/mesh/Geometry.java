package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Transfers;
import java.nio.FloatBuffer;
import java.util.List;

/** A mesh in a page: its vertices, what deform.glsl reads, then its indices. */
final class Geometry implements Resource {
    final Mesh mesh;
    final Page.Range range;
    final Page page;
    final int variant;
    final int firstVertex;
    final int vertices;
    final int targets;
    final int firstIndex;
    final int indices;

    private final int words;
    private int wordsSent;

    Geometry(Mesh mesh, Page.Range range) {
        this.mesh = mesh;
        this.range = range;
        page = range.page();
        int further =
                (mesh.colors().hasRemaining() ? Variant.COLORED : 0)
                        | (mesh.joints() > 0 ? Variant.SKINNED : 0)
                        | (mesh.targets() > 0 ? Variant.MORPHED : 0);
        variant = (mesh.flat() ? Variant.FLAT : 0) | (bindable(mesh) ? further : 0);
        words = bytesOf(mesh) / Float.BYTES;
        firstVertex = range.offset() / Float.BYTES / Mesh.STRIDE;
        vertices = mesh.vertices().remaining() / Mesh.STRIDE;
        targets = mesh.targets();
        indices = mesh.indices().remaining();
        firstIndex = range.offset() / Integer.BYTES + words - indices;
    }

    static int bytesOf(Mesh mesh) {
        return Float.BYTES
                * (floatsOf(mesh).stream().mapToInt(FloatBuffer::remaining).sum()
                        + mesh.indices().remaining());
    }

    /** Whether all of it is on the device. */
    boolean ready() {
        return wordsSent == words;
    }

    /** Sends as much as the frame has time for. */
    void upload(GpuFrame frame) {
        int bytes = frame.allowUpload((words - wordsSent) * Float.BYTES, Float.BYTES);
        if (bytes == 0) {
            return;
        }
        GpuBuffer staging = frame.staging(bytes);
        FloatBuffer to = staging.bytes().asFloatBuffer();
        int skipped = wordsSent;
        for (FloatBuffer floats : floatsOf(mesh)) {
            int start = Math.min(skipped, floats.limit());
            skipped -= start;
            to.put(floats.slice(start, Math.min(floats.limit() - start, to.remaining())));
        }
        staging.bytes().asIntBuffer().put(to.position(), mesh.indices(), skipped, to.remaining());
        frame.transfers()
                .scatter(
                        staging.handle(),
                        0,
                        page.buffer,
                        List.of(
                                new Transfers.Span(
                                        range.offset() + wordsSent * Float.BYTES, bytes)));
        wordsSent += bytes / Float.BYTES;
    }

    @Override
    public void close() {
        range.close();
    }

    /** A mesh that some device could not bind whole is drawn without its further attributes. */
    private static boolean bindable(Mesh mesh) {
        return mesh.bytes() <= GpuBuffer.MAX_STORAGE_BYTES;
    }

    private static List<FloatBuffer> floatsOf(Mesh mesh) {
        return bindable(mesh)
                ? List.of(mesh.vertices(), mesh.influences(), mesh.morphs(), mesh.colors())
                : List.of(mesh.vertices());
    }
}
