package dev.plinth.api.asset;

import com.google.protobuf.ByteString;

/** Immutable samples: signed, 16 bits, little-endian, and left before right. */
public final class Sound {
    private final int rate;
    private final int channels;
    private final ByteString samples;

    /** Throws {@link IllegalArgumentException} unless the bytes are some mono or stereo frames. */
    public Sound(int rate, int channels, ByteString samples) {
        if (rate < 1
                || channels < 1
                || channels > 2
                || samples.isEmpty()
                || samples.size() % (channels * Short.BYTES) != 0) {
            throw new IllegalArgumentException(
                    "%d bytes are no sound of %d channels at %d Hz"
                            .formatted(samples.size(), channels, rate));
        }
        this.rate = rate;
        this.channels = channels;
        this.samples = samples;
    }

    /** Frames a second. A frame has a sample for each channel. */
    public int rate() {
        return rate;
    }

    /** One or two. */
    public int channels() {
        return channels;
    }

    /** The samples. */
    public ByteString samples() {
        return samples;
    }

    /** How many frames it has. */
    public int frames() {
        return samples.size() / (channels * Short.BYTES);
    }

    /** How long it lasts. */
    public double seconds() {
        return (double) frames() / rate;
    }
}
