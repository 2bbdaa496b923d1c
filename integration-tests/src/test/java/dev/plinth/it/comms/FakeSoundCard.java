package dev.plinth.it.comms;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Line;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.TargetDataLine;
import javax.sound.sampled.spi.MixerProvider;

/**
 * Java Sound's default device while a test has plugged it in. Its microphone hums, and it measures
 * what its speaker is given. Java Sound makes instances as it pleases, so the state is static.
 */
public final class FakeSoundCard extends MixerProvider {
    static final int HUM_HERTZ = 600;
    static final AtomicInteger OPEN_MICROPHONES = new AtomicInteger();
    static final AtomicInteger MICROPHONE_OPENINGS = new AtomicInteger();
    static final AtomicInteger OPEN_SPEAKERS = new AtomicInteger();

    private static final int RATE = 48_000;
    private static final List<Class<?>> LINES = List.of(SourceDataLine.class, TargetDataLine.class);
    private static final Mixer.Info INFO = new Mixer.Info("fake", "Plinth", "", "1") {};
    private static final ShortBuffer PLAYED = ShortBuffer.allocate(2 * RATE / 5);

    private static volatile State state = State.UNPLUGGED;
    private static volatile Heard heard = new Heard(0, 0, 0);

    enum State {
        UNPLUGGED,
        WORKING,
        BUSY
    }

    /** A fifth of a second: its pitch to the nearest 20 Hz, and each channel's peak. */
    record Heard(long hertz, int left, int right) {}

    static void set(State now) {
        state = now;
        heard = new Heard(0, 0, 0);
        MICROPHONE_OPENINGS.set(0);
        for (Class<?> line : LINES) {
            if (now == State.UNPLUGGED) {
                System.clearProperty(line.getName());
            } else {
                System.setProperty(line.getName(), FakeSoundCard.class.getName());
            }
        }
    }

    static Heard heard() {
        return heard;
    }

    @Override
    public Mixer.Info[] getMixerInfo() {
        return state == State.UNPLUGGED ? new Mixer.Info[0] : new Mixer.Info[] {INFO};
    }

    @Override
    public Mixer getMixer(Mixer.Info info) {
        if (state == State.UNPLUGGED || (info != null && !info.equals(INFO))) {
            throw new IllegalArgumentException("not this card");
        }
        return proxy(
                Mixer.class,
                (_, method, arguments) ->
                        switch (method.getName()) {
                            case "getMixerInfo" -> INFO;
                            case "isLineSupported" -> true;
                            case "getMaxLines" -> AudioSystem.NOT_SPECIFIED;
                            case "getLine" -> line(((Line.Info) arguments[0]).getLineClass());
                            default -> throw new UnsupportedOperationException(method.getName());
                        });
    }

    private static Object line(Class<?> type) throws LineUnavailableException {
        if (state == State.BUSY) {
            throw new LineUnavailableException("the card is busy");
        }
        boolean microphone = type == TargetDataLine.class;
        AtomicInteger open = microphone ? OPEN_MICROPHONES : OPEN_SPEAKERS;
        var samples = new AtomicLong();
        long start = System.nanoTime();
        return proxy(
                type,
                (_, method, arguments) ->
                        switch (method.getName()) {
                            case "open" ->
                                    open.incrementAndGet()
                                            + MICROPHONE_OPENINGS.addAndGet(microphone ? 1 : 0);
                            case "close" -> open.decrementAndGet();
                            case "start", "available" -> 0;
                            case "getBufferSize" -> RATE;
                            case "read" -> hum((byte[]) arguments[0], samples, start);
                            case "write" -> play((byte[]) arguments[0]);
                            default -> throw new UnsupportedOperationException(method.getName());
                        });
    }

    private static int hum(byte[] bytes, AtomicLong samples, long start) {
        ShortBuffer out = shorts(bytes);
        while (out.hasRemaining()) {
            double turns = (double) HUM_HERTZ * samples.getAndIncrement() / RATE;
            out.put((short) (10_000 * Math.sin(2 * Math.PI * turns)));
        }
        LockSupport.parkNanos(start + samples.get() * 1_000_000_000 / RATE - System.nanoTime());
        return bytes.length;
    }

    private static synchronized int play(byte[] bytes) {
        PLAYED.put(shorts(bytes));
        if (!PLAYED.hasRemaining()) {
            int cycles = 0;
            int left = 0;
            int right = 0;
            for (int i = 2; i < PLAYED.limit(); i += 2) {
                cycles += PLAYED.get(i) >= 0 && PLAYED.get(i - 2) < 0 ? 1 : 0;
                left = Math.max(left, PLAYED.get(i));
                right = Math.max(right, PLAYED.get(i + 1));
            }
            heard = new Heard(Math.round(cycles / 4.0) * 20, left, right);
            PLAYED.clear();
        }
        return bytes.length;
    }

    private static ShortBuffer shorts(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(
                        FakeSoundCard.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
