package dev.plinth.livekit;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;

/** The default input device, open from now until it is closed. Thread-safe. */
final class Microphone {
    private static final int FRAME_BYTES = Sound.FRAME * Short.BYTES;
    private static final int BUFFER_FRAMES = 10;

    /** A little under a frame. A virtual device may keep no time, and would flood the encoder. */
    private static final Duration LEAST_PERIOD = Duration.ofNanos(9_900_000);

    private volatile boolean closed;

    /** Both consumers are called on the microphone's own thread. */
    Microphone(Consumer<byte[]> frames, Consumer<String> failed) {
        Thread.ofPlatform().daemon().name("plinth-microphone").start(() -> record(frames, failed));
    }

    boolean closed() {
        return closed;
    }

    void close() {
        closed = true;
    }

    private void record(Consumer<byte[]> frames, Consumer<String> failed) {
        try (TargetDataLine line = AudioSystem.getTargetDataLine(Sound.format(1))) {
            line.open(Sound.format(1), BUFFER_FRAMES * FRAME_BYTES);
            line.start();
            for (long due = System.nanoTime(); !closed; due += LEAST_PERIOD.toNanos()) {
                LockSupport.parkNanos(due - System.nanoTime());
                byte[] frame = new byte[FRAME_BYTES];
                if (line.read(frame, 0, frame.length) < frame.length) {
                    throw new LineUnavailableException("it has stopped");
                }
                frames.accept(frame);
            }
        } catch (LineUnavailableException | IllegalArgumentException e) {
            failed.accept(Sound.reasonOf(e));
        }
    }
}
