package dev.plinth.renderer.gpu;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Floats on the host with a copy on the device, which is sent only what has changed. They are
 * handed out in ranges of whole units.
 */
public final class SyncedFloats {
    /** What {@link #allocate} returns when there is no more room. */
    public static final int FULL = -1;

    private static final int FIRST_UNITS = 1024;

    /** Sending this many unchanged floats is cheaper than starting another copy. */
    private static final int GAP_FLOATS = 128;

    private final Device device;
    private final int unit;
    private final int mostUnits;
    private final BitSet changed = new BitSet();

    /** The starts of free ranges by their length, which is a power of two. */
    private final Map<Integer, Deque<Integer>> free = new HashMap<>();

    private float[] values;
    private int units;
    private GpuBuffer buffer;

    /** Takes the number of floats in a unit. */
    public SyncedFloats(Lifetime lifetime, Device device, int unit) {
        this.device = device;
        this.unit = unit;
        mostUnits = GpuBuffer.MAX_STORAGE_BYTES / Float.BYTES / unit;
        values = new float[FIRST_UNITS * unit];
        buffer = newBuffer(device, values.length);
        lifetime.onClose(() -> buffer.close());
    }

    /** Returns the first unit of a range, or {@link #FULL}. */
    public int allocate(int length) {
        int rounded = rounded(length);
        Integer reused = freeRanges(rounded).poll();
        if (reused != null) {
            return reused;
        }
        if (rounded > mostUnits - units) {
            return FULL;
        }
        units += rounded;
        if (units * unit > values.length) {
            values = Arrays.copyOf(values, Math.min(2 * units, mostUnits) * unit);
        }
        return units - rounded;
    }

    /** Takes back a range, with the length that was asked for. */
    public void free(int start, int length) {
        freeRanges(rounded(length)).push(start);
    }

    /** All the floats, in order to change those of a range. Valid until the next allocation. */
    public float[] edit(int start, int length) {
        changed.set(start, start + length);
        return values;
    }

    /** All the floats, to read. */
    public float[] values() {
        return values;
    }

    /** Copies units within. */
    public void move(int from, int to, int length) {
        System.arraycopy(values, from * unit, edit(to, length), to * unit, length * unit);
    }

    public GpuBuffer buffer() {
        return buffer;
    }

    /** Records the copies. The caller sets barriers around them. */
    public void upload(GpuFrame frame) {
        if (values.length * Float.BYTES > buffer.size()) {
            GpuBuffer larger = newBuffer(device, values.length);
            frame.retire(buffer);
            buffer = larger;
            changed.set(0, units);
        }
        var spans = new ArrayList<Transfers.Span>();
        int bytes = 0;
        for (int start = changed.nextSetBit(0); start >= 0; ) {
            int end = changed.nextClearBit(start);
            int next = changed.nextSetBit(end);
            while (next >= 0 && (next - end) * unit <= GAP_FLOATS) {
                end = changed.nextClearBit(next);
                next = changed.nextSetBit(end);
            }
            spans.add(
                    new Transfers.Span(
                            start * unit * Float.BYTES, (end - start) * unit * Float.BYTES));
            bytes += spans.getLast().bytes();
            start = next;
        }
        changed.clear();
        if (bytes > 0) {
            GpuFrame.Slice packed = frame.scratch(bytes);
            FloatBuffer floats = packed.bytes().asFloatBuffer();
            spans.forEach(
                    span ->
                            floats.put(
                                    values,
                                    span.offset() / Float.BYTES,
                                    span.bytes() / Float.BYTES));
            frame.transfers().scatter(packed.buffer(), packed.offset(), buffer, spans);
        }
    }

    private Deque<Integer> freeRanges(int length) {
        return free.computeIfAbsent(length, _ -> new ArrayDeque<>());
    }

    private static int rounded(int length) {
        return Integer.highestOneBit(2 * length - 1);
    }

    private static GpuBuffer newBuffer(Device device, int floats) {
        return GpuBuffer.forGeometry(device, floats * Float.BYTES);
    }
}
