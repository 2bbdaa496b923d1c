package dev.plinth.kernel.frame;

import dev.plinth.api.scene.Percentiles;
import org.HdrHistogram.Histogram;

/** A distribution of durations, to three digits, in bounded memory. Thread-safe. */
public final class Durations {
    private final Histogram micros = new Histogram(3);

    public synchronized void record(long nanos) {
        micros.recordValue(Math.max(0, nanos / 1000));
    }

    public synchronized long count() {
        return micros.getTotalCount();
    }

    public synchronized Percentiles percentiles() {
        return new Percentiles(
                micros.getValueAtPercentile(50) / 1e3, micros.getValueAtPercentile(99) / 1e3);
    }
}
