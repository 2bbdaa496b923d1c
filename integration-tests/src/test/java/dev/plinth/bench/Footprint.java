package dev.plinth.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * What this process holds once its garbage is gone. Linux only. The Java heap must be of a fixed
 * size and touched in advance, so that the rest of resident memory is native.
 */
record Footprint(long threads, double heapMib, double nativeMib) {
    private static final double MIB = 1 << 20;

    static Footprint measure() throws IOException, JMException {
        // The second takes what the first one's weak references let go of.
        System.gc();
        System.gc();
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "systemTrimNativeHeap",
                        null,
                        null);
        var heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        return new Footprint(
                status("self", "Threads"),
                heap.getUsed() / MIB,
                (status("self", "VmRSS") * 1024 - heap.getCommitted()) / MIB);
    }

    Footprint minus(Footprint earlier) {
        return new Footprint(
                threads - earlier.threads,
                heapMib - earlier.heapMib,
                nativeMib - earlier.nativeMib);
    }

    boolean within(Footprint most) {
        return threads <= most.threads && heapMib <= most.heapMib && nativeMib <= most.nativeMib;
    }

    @Override
    public String toString() {
        return "%d threads, %.1f MiB of heap and %.1f MiB native"
                .formatted(threads, heapMib, nativeMib);
    }

    static long status(String process, String field) throws IOException {
        return Files.readAllLines(Path.of("/proc", process, "status")).stream()
                .filter(line -> line.startsWith(field + ":"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }
}
