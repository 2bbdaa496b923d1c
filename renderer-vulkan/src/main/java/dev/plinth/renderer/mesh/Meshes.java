package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Residents;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The meshes on the device, and those on their way there. */
final class Meshes {
    static final PipelineSpec.VertexInput LAYOUT =
            new PipelineSpec.VertexInput(false, List.of(3, 3, 2));

    private static final int SMALLEST_PAGE = 2 << 20;
    private static final int LARGEST_SHARED_PAGE = 64 << 20;

    private final Device device;
    private final List<Page> pages = new ArrayList<>();
    private final Residents<Mesh, Geometry> residents = new Residents<>();
    private final Queue<Geometry> arriving = new ArrayDeque<>();
    private int pagesMade;

    /** Whether the device has refused a page since the last sweep. */
    private boolean full;

    Meshes(Lifetime lifetime, Device device) {
        this.device = device;
        lifetime.onClose(() -> pages.forEach(Page::close));
    }

    /**
     * A mesh's place on the device, which it may not have reached yet; null if there is no room.
     */
    @Nullable Geometry place(Mesh mesh) {
        Geometry known = residents.use(mesh);
        if (known != null) {
            return known;
        }
        Page.Range range = allocate(Geometry.bytesOf(mesh)).orElse(null);
        if (range == null) {
            return null;
        }
        Geometry geometry = residents.add(mesh, new Geometry(mesh, range));
        arriving.add(geometry);
        return geometry;
    }

    void upload(GpuFrame frame) {
        for (Geometry next = arriving.peek(); next != null; next = arriving.peek()) {
            next.upload(frame);
            if (!next.ready()) {
                return;
            }
            arriving.remove();
        }
    }

    void keep(Mesh mesh) {
        residents.use(mesh);
    }

    /** Releases what has been neither placed nor kept since the sweep before. */
    void sweep(GpuFrame frame) {
        full = false;
        arriving.forEach(geometry -> keep(geometry.mesh));
        for (Page page : List.copyOf(pages)) {
            if (page.empty()) {
                pages.remove(page);
                frame.retire(page);
            }
        }
        residents.sweep(geometry -> frame.retire(geometry.range));
    }

    int count() {
        return residents.size();
    }

    private Optional<Page.Range> allocate(int bytes) {
        Optional<Page.Range> shared =
                pages.stream().flatMap(page -> page.allocate(bytes).stream()).findFirst();
        if (shared.isPresent() || full) {
            return shared;
        }
        long total = pages.stream().mapToLong(page -> page.buffer.size()).sum();
        try {
            pages.add(
                    new Page(
                            device,
                            pagesMade++,
                            Math.max(
                                    bytes, Math.clamp(total, SMALLEST_PAGE, LARGEST_SHARED_PAGE))));
            return pages.getLast().allocate(bytes);
        } catch (GpuException e) {
            e.rethrowUnless(GpuException.Kind.OUT_OF_MEMORY);
            full = true;
            return Optional.empty();
        }
    }
}
