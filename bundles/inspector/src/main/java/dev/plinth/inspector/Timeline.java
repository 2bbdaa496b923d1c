package dev.plinth.inspector;

import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** What scenes and bundles cost, twice a second for the last minute. Thread-safe. */
final class Timeline {
    private static final double SAMPLE_SECONDS = 0.5;
    private static final int SAMPLES = 120;

    private final Journal<Sample> samples = new Journal<>(SAMPLES);
    private final Map<String, Long> scripts = new HashMap<>();
    private final Map<String, Long> engine = new HashMap<>();
    private final Map<String, Long> bundles = new HashMap<>();
    private double since = Double.NaN;
    private int frames;

    /** Milliseconds in the average frame, by scene id or symbolic name. */
    record Sample(
            double seconds,
            int frames,
            Map<String, Double> scriptMs,
            Map<String, Double> engineMs,
            Map<String, Double> bundleMs) {}

    /** A new session has a new clock. */
    synchronized void restart() {
        since = Double.NaN;
    }

    synchronized void sceneWorked(Scene scene, long scriptNanos, long engineNanos) {
        scripts.merge(scene.definition().id(), scriptNanos, Long::sum);
        engine.merge(scene.definition().id(), engineNanos, Long::sum);
    }

    synchronized void frameEnded(Frame frame, Map<String, Long> bundleNanos) {
        bundleNanos.forEach((bundle, nanos) -> bundles.merge(bundle, nanos, Long::sum));
        frames++;
        if (Double.isNaN(since)) {
            since = frame.seconds();
        } else if (frame.seconds() - since >= SAMPLE_SECONDS) {
            samples.add(
                    new Sample(
                            frame.seconds(), frames, take(scripts), take(engine), take(bundles)));
            since = frame.seconds();
            frames = 0;
        }
    }

    private Map<String, Double> take(Map<String, Long> nanos) {
        var millis = new TreeMap<String, Double>();
        nanos.forEach((name, total) -> millis.put(name, Math.round(total / 1e3 / frames) / 1e3));
        nanos.clear();
        return millis;
    }

    Journal<Sample> samples() {
        return samples;
    }
}
