package dev.plinth.renderer.quad;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.plinth.api.quad.DistanceField;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Resource;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The distance fields on the device, one after another in a buffer that the shader filters for
 * itself. Fields are only ever added past what frames in flight read, so it needs no barrier, and
 * any number of glyphs share a draw call.
 */
final class Fields implements Resource {
    static final int NO_ROOM = -1;

    private static final int FIRST_BYTES = 1 << 20;

    /** Some 4,000 glyphs. A float holds every offset up to here exactly. */
    private static final int MAX_BYTES = 1 << 24;

    private final Device device;
    private final Map<DistanceField, Integer> offsets = new HashMap<>();
    private @Nullable GpuBuffer buffer;
    private int used;
    private int generation;
    private boolean full;

    Fields(Device device) {
        this.device = device;
    }

    /** Starts over if the frame before ran out of room, which leaves only what is still drawn. */
    void beginFrame(GpuFrame frame) {
        if (full) {
            frame.retire(requireNonNull(buffer));
            buffer = null;
            offsets.clear();
            used = 0;
            generation++;
            full = false;
        }
    }

    /** Changes whenever the offsets that were given out stop being valid. */
    int generation() {
        return generation;
    }

    /** Where a field's first texel is, or {@link #NO_ROOM}. */
    int offset(DistanceField field, GpuFrame frame) {
        Integer known = offsets.get(field);
        if (known != null) {
            return known;
        }
        int offset = used;
        int end = offset + field.texels().size();
        if (end > MAX_BYTES) {
            full = true;
            return NO_ROOM;
        }
        if (end > buffer().size()) {
            GpuBuffer larger = allocate(Math.min(4 * buffer().size(), MAX_BYTES));
            // From the host's copies, since reading the device's memory can be very slow.
            offsets.forEach((each, at) -> each.texels().copyTo(larger.bytes().position(at)));
            frame.retire(buffer());
            buffer = larger;
        }
        field.texels().copyTo(buffer().bytes().position(offset));
        offsets.put(field, offset);
        used = end;
        return offset;
    }

    GpuBuffer buffer() {
        if (buffer == null) {
            buffer = allocate(FIRST_BYTES);
        }
        return buffer;
    }

    private GpuBuffer allocate(int bytes) {
        return new GpuBuffer(
                device, bytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Access.HOST_WRITES);
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
        }
    }
}
