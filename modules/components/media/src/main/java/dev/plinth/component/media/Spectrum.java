package dev.plinth.component.media;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.audio.Voice;
import java.util.Arrays;
import java.util.List;

/** The loudness of the next 43 ms of a voice, as a whole and in bands. Immutable. */
final class Spectrum {
    static final int BANDS = 8;
    static final Spectrum SILENCE = new Spectrum(0, new double[BANDS]);

    private static final int SIZE = 2048;
    private static final double RATE = 48_000;
    private static final List<Integer> EDGES_HERTZ =
            List.of(0, 60, 120, 250, 500, 1000, 2000, 4000, 24_000);

    private final double amplitude;
    private final double[] bands;

    private Spectrum(double amplitude, double[] bands) {
        this.amplitude = amplitude;
        this.bands = bands;
    }

    /** The root of the mean square, where full scale is 1. */
    double amplitude() {
        return amplitude;
    }

    /** The mean magnitude of a band's bins, in a transform that is not normalised. */
    double band(int index) {
        return bands[index];
    }

    static Spectrum of(Voice voice) {
        double[] real = window(voice);
        double amplitude =
                Math.sqrt(Arrays.stream(real).map(sample -> sample * sample).sum() / SIZE);
        double[] imaginary = new double[SIZE];
        transform(real, imaginary);
        double[] bands = new double[BANDS];
        for (int i = 0; i < BANDS; i++) {
            int from = (int) Math.round(EDGES_HERTZ.get(i) * SIZE / RATE);
            int to = (int) Math.round(EDGES_HERTZ.get(i + 1) * SIZE / RATE);
            for (int bin = from; bin < to; bin++) {
                bands[i] +=
                        Math.sqrt(real[bin] * real[bin] + imaginary[bin] * imaginary[bin])
                                / (to - from);
            }
        }
        return new Spectrum(amplitude, bands);
    }

    /** In mono, at the voice's pitch and before its volume. */
    private static double[] window(Voice voice) {
        Sound first = voice.pieces().getFirst();
        int channels = first.channels();
        ByteString samples =
                ByteString.copyFrom(voice.pieces().stream().map(Sound::samples).toList());
        int frames = samples.size() / (channels * Short.BYTES);
        double[] window = new double[SIZE];
        for (int i = 0; i < SIZE; i++) {
            long frame = Math.round((voice.seconds() + i * (voice.pitch() / RATE)) * first.rate());
            if (frame < frames || voice.loop()) {
                for (int channel = 0; channel < channels; channel++) {
                    int at = ((int) (frame % frames) * channels + channel) * Short.BYTES;
                    int sample = (samples.byteAt(at) & 0xff) | (samples.byteAt(at + 1) << 8);
                    window[i] += sample / (32_768.0 * channels);
                }
            }
        }
        return window;
    }

    /** A radix-2 Fourier transform, in place, of samples that have no imaginary part. */
    private static void transform(double[] real, double[] imaginary) {
        for (int i = 0; i < SIZE; i++) {
            int mirrored =
                    Integer.reverse(i) >>> (Integer.SIZE - Integer.numberOfTrailingZeros(SIZE));
            if (mirrored > i) {
                double kept = real[i];
                real[i] = real[mirrored];
                real[mirrored] = kept;
            }
        }
        for (int half = 1; half < SIZE; half *= 2) {
            for (int k = 0; k < half; k++) {
                double cos = Math.cos(Math.PI * k / half);
                double sin = -Math.sin(Math.PI * k / half);
                for (int even = k; even < SIZE; even += 2 * half) {
                    int odd = even + half;
                    double turnedReal = real[odd] * cos - imaginary[odd] * sin;
                    double turnedImaginary = real[odd] * sin + imaginary[odd] * cos;
                    real[odd] = real[even] - turnedReal;
                    imaginary[odd] = imaginary[even] - turnedImaginary;
                    real[even] += turnedReal;
                    imaginary[even] += turnedImaginary;
                }
            }
        }
    }
}
