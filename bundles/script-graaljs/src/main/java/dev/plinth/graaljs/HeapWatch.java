package dev.plinth.graaljs;

import com.sun.management.ThreadMXBean;
import dev.plinth.api.script.ScriptHost;
import dev.plinth.api.script.ScriptLimits;
import dev.plinth.graalguard.Guard.HeapMeter;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds contexts, which share the JVM's heap, to a limit each.
 *
 * <p>Weighing a context pauses it for about a microsecond an object, so it is weighed only when it
 * could have passed its limit: since it was last weighed, its thread has allocated more than the
 * room it had left, and what outlives collections in the JVM has grown by as much. A scene that
 * only makes garbage is never paused.
 */
final class HeapWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HeapWatch.class);
    private static final long SHORTEST_REST_MS = 20;
    private static final long LONGEST_REST_MS = 100;

    /** The watch rests for as long as a script that kept this much would take to fill its room. */
    private static final long BYTES_PER_MS = 2 << 20;

    /** A context just below its limit gets this share of it as room, or it would never run. */
    private static final int LEAST_ROOM_DIVISOR = 8;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final List<MemoryPoolMXBean> survivorPools =
            ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(
                            pool ->
                                    pool.getType() == MemoryType.HEAP
                                            && !pool.getName().contains("Eden"))
                    .toList();
    private final Set<Watched> watched = ConcurrentHashMap.newKeySet();
    private final Thread watcher =
            Thread.ofPlatform().daemon().name("graaljs-heap-watch").unstarted(this::keepWatch);

    /** Only Truffle's compiling runtime can weigh a context. */
    HeapWatch(boolean canWeigh) {
        if (canWeigh) {
            watcher.start();
        }
    }

    /** Starts watching the context whose script runs on this thread. */
    Watched watch(HeapMeter meter, ScriptHost host, ScriptLimits limits) {
        var context = new Watched(meter, host, limits);
        watched.add(context);
        return context;
    }

    @Override
    public void close() {
        watcher.interrupt();
    }

    private void keepWatch() {
        try {
            while (true) {
                Thread.sleep(Math.clamp(look() / BYTES_PER_MS, SHORTEST_REST_MS, LONGEST_REST_MS));
            }
        } catch (InterruptedException e) {
            LOG.debug("The heap watch has ended");
        }
    }

    /** Returns the least room that any context is sure to have left. */
    private long look() {
        long least = Long.MAX_VALUE;
        try {
            long survivors = survivors();
            for (Watched context : watched) {
                least = Math.min(least, context.look(survivors));
            }
            return least;
        } catch (OutOfMemoryError | IllegalStateException e) {
            // Had it escaped, nothing would look again.
            LOG.debug("The heap watch missed a turn", e);
            return 0;
        }
    }

    private long survivors() {
        long bytes = 0;
        for (MemoryPoolMXBean pool : survivorPools) {
            bytes += pool.getUsage().getUsed();
        }
        return bytes;
    }

    /** One context. The watcher's thread and the weighing thread take turns with its fields. */
    final class Watched implements AutoCloseable {
        private final HeapMeter meter;
        private final ScriptHost host;
        private final ScriptLimits limits;
        private final long scriptThread = Thread.currentThread().threadId();
        private final AtomicBoolean closed = new AtomicBoolean();
        private volatile boolean weighing;
        private long room;
        private long allocatedBefore;
        private long fewestSurvivors;

        private Watched(HeapMeter meter, ScriptHost host, ScriptLimits limits) {
            this.meter = meter;
            this.host = host;
            this.limits = limits;
            startFrom(0);
        }

        @Override
        public void close() {
            closed.set(true);
            watched.remove(this);
        }

        private void startFrom(long retained) {
            room = Math.max(limits.heapBytes() - retained, limits.heapBytes() / LEAST_ROOM_DIVISOR);
            allocatedBefore = threads.getThreadAllocatedBytes(scriptThread);
            fewestSurvivors = survivors();
        }

        private long look(long survivors) {
            if (weighing) {
                return 0;
            }
            fewestSurvivors = Math.min(fewestSurvivors, survivors);
            long left = room - (survivors - fewestSurvivors);
            if (left < 0
                    && threads.getThreadAllocatedBytes(scriptThread) - allocatedBefore > room) {
                weighing = true;
                meter.retainedBytes(limits.heapBytes(), closed).whenComplete(this::judge);
            }
            return left;
        }

        private void judge(@Nullable Long retained, @Nullable Throwable failure) {
            if (retained == null) {
                if (!closed.get()) {
                    LOG.warn("A script's memory could not be measured", failure);
                }
                startFrom(limits.heapBytes());
            } else if (retained > limits.heapBytes()) {
                close();
                host.limitExceeded(limits.heapExceeded());
            } else {
                LOG.debug("A script holds {} KiB", retained >> 10);
                host.heapMeasured(retained);
                startFrom(retained);
            }
            weighing = false;
        }
    }
}
