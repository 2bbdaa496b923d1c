package dev.plinth.it.media;

import dev.plinth.api.audio.Audio;
import java.util.stream.IntStream;

/** Rendered samples, left before right. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two.
record Heard(float[] samples) {
    double left() {
        return level(0);
    }

    double right() {
        return level(1);
    }

    double level() {
        return Math.hypot(left(), right());
    }

    /** Of a pure tone, to the nearest 50. */
    long hertz() {
        long rises = frames().skip(1).filter(i -> sum(i - 1) <= 0 && sum(i) > 0).count();
        return 50 * Math.round(rises * 2.0 * Audio.MIX_RATE / samples.length / 50);
    }

    /** The largest step from one sample to the next, which a click would show in. */
    double steepest() {
        return frames().skip(1)
                .mapToDouble(i -> Math.abs(samples[2 * i] - samples[2 * i - 2]))
                .max()
                .orElse(0);
    }

    /** The longest time without a sound. */
    double longestHush() {
        int longest = 0;
        for (int i = 0, run = 0; i < samples.length / 2; i++) {
            run = Math.abs(sum(i)) < 0.01 ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return (double) longest / Audio.MIX_RATE;
    }

    private double level(int channel) {
        return Math.sqrt(
                frames().mapToDouble(i -> Math.pow(samples[2 * i + channel], 2))
                        .average()
                        .orElse(0));
    }

    private float sum(int frame) {
        return samples[2 * frame] + samples[2 * frame + 1];
    }

    private IntStream frames() {
        return IntStream.range(0, samples.length / 2);
    }
}
