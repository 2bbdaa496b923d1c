package dev.plinth.soak;

import java.util.List;
import java.util.stream.IntStream;

/** Something that a process holds, and by how much it may grow and still count as flat. */
enum Gauge {
    HEAP("heap", "MiB", 2, 16),
    METASPACE("Metaspace", "MiB", 1, 6),
    NATIVE("native memory", "MiB", 24, 96),
    THREADS("threads", "", 4, 16),
    HANDLES("file handles", "", 4, 24);

    /** With fewer readings the processes are still loading classes and filling pools. */
    private static final int SETTLED_READINGS = 12;

    final String label;
    final String unit;
    private final double settledAllowance;
    private final double earlyAllowance;

    Gauge(String label, String unit, double settledAllowance, double earlyAllowance) {
        this.label = label;
        this.unit = unit;
        this.settledAllowance = settledAllowance;
        this.earlyAllowance = earlyAllowance;
    }

    double allowance(int readings) {
        return readings < SETTLED_READINGS ? earlyAllowance : settledAllowance;
    }

    /**
     * The rise of a line through the readings, of which the first third is warm-up. Its slope is
     * the median of the slopes between any two (Theil-Sen), so that one odd reading does not count.
     */
    static double growth(List<Double> readings) {
        List<Double> warm = readings.subList(readings.size() / 3, readings.size());
        double[] slopes =
                IntStream.range(0, warm.size())
                        .boxed()
                        .flatMapToDouble(
                                to ->
                                        IntStream.range(0, to)
                                                .mapToDouble(
                                                        from ->
                                                                (warm.get(to) - warm.get(from))
                                                                        / (to - from)))
                        .sorted()
                        .toArray();
        return slopes[slopes.length / 2] * (warm.size() - 1);
    }
}
