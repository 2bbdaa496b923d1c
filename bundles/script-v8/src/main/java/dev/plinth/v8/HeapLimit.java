package dev.plinth.v8;

import com.caoccao.javet.interop.V8Runtime;
import com.caoccao.javet.interop.monitoring.V8HeapStatistics;
import java.util.function.LongConsumer;

/**
 * Holds an isolate's objects and array buffers to one limit. V8's own limit cannot: it is the same
 * for the whole process, leaves buffers out, and aborts the process when it is reached.
 *
 * <p>An isolate that grows collects garbage, so each collection prompts a look at its size. V8
 * answers on the script's thread, at the next function call or turn of a loop, and no other thread
 * is involved. A size above the limit counts only after a full collection.
 */
final class HeapLimit {
    /** An isolate just below its limit gets this share of it as room, or it would only collect. */
    private static final int LEAST_ROOM_DIVISOR = 8;

    private static final int LEAST_BACKSTOP_MIB = 64;

    /** A built-in cannot be stopped half way, and V8 aborts if it gets less than it asks for. */
    private static final long ROOM_TO_FINISH = 4L << 30;

    private final V8Runtime runtime;
    private final long limit;
    private final LongConsumer measured;
    private final Runnable exceeded;
    private long collectAbove;
    private boolean looking;

    HeapLimit(V8Runtime runtime, long limit, LongConsumer measured, Runnable exceeded) {
        this.measured = measured;
        this.runtime = runtime;
        this.limit = limit;
        this.exceeded = exceeded;
        this.collectAbove = limit;
    }

    void enforce() {
        runtime.addGCEpilogueCallback((_, _) -> look());
        runtime.setNearHeapLimitCallback(
                (backstop, _) -> {
                    if (backstop > limit) {
                        exceeded.run();
                    }
                    return backstop + ROOM_TO_FINISH;
                });
    }

    /**
     * V8's own limit for the process. It catches an array that grows in optimised code, whose
     * collections Javet does not report.
     */
    static int backstopMib(long limit) {
        return Math.clamp((limit + limit / 2) >> 20, LEAST_BACKSTOP_MIB, Integer.MAX_VALUE);
    }

    private void look() {
        if (!looking) {
            looking = true;
            measure(this::collectIfLarge);
        }
    }

    private void collectIfLarge(long size) {
        if (size <= collectAbove) {
            looking = false;
            return;
        }
        runtime.lowMemoryNotification();
        measure(this::judge);
    }

    private void judge(long retained) {
        if (retained > limit) {
            exceeded.run();
            return;
        }
        collectAbove = Math.max(limit, retained + limit / LEAST_ROOM_DIVISOR);
        looking = false;
    }

    private void measure(LongConsumer then) {
        var _ =
                runtime.getV8HeapStatistics()
                        .thenAccept(heap -> measured.andThen(then).accept(sizeOf(heap)));
    }

    private static long sizeOf(V8HeapStatistics heap) {
        return heap.getUsedHeapSize() + heap.getExternalMemory();
    }
}
