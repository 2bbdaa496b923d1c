package dev.plinth.livekit;

import javax.sound.sampled.AudioFormat;

/** How sound passes between WebRTC and the devices: 16 bits, little-endian, 10 ms at a time. */
final class Sound {
    static final int RATE = 48_000;

    /** Samples of one channel. */
    static final int FRAME = RATE / 100;

    private Sound() {}

    static AudioFormat format(int channels) {
        return new AudioFormat(RATE, Short.SIZE, channels, true, false);
    }

    static String reasonOf(Exception failure) {
        // Java Sound throws this when no device takes the format, and recites the format.
        return failure instanceof IllegalArgumentException
                ? "none was found"
                : String.valueOf(failure.getMessage());
    }
}
