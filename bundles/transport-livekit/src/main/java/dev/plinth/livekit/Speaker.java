package dev.plinth.livekit;

import dev.onvoid.webrtc.media.audio.AudioTrackSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Mixes voices into the default output device, which is open only while there are any. Its methods
 * are called on the link's loop, and its sinks on WebRTC's thread.
 */
final class Speaker {
    private static final Logger LOG = LoggerFactory.getLogger(Speaker.class);
    private static final int FRAME_BYTES = 2 * Sound.FRAME * Short.BYTES;
    private static final int BUFFER_FRAMES = 10;

    /** Silence that is played first whenever the device has run dry, to ride out late frames. */
    private static final int CUSHION_FRAMES = 4;

    /** Some virtual devices always say that they are dry. */
    private static final Duration CUSHION_PAUSE = Duration.ofSeconds(5);

    private static final Duration NAP = Duration.ofMillis(2);

    private final Function<String, Optional<Earshot.Placement>> placements;

    /** Frames that wait to be played, by the sids of their tracks. */
    private final Map<String, BlockingQueue<short[]>> waiting = new ConcurrentHashMap<>();

    private volatile @Nullable Thread player;
    private volatile boolean broken;

    Speaker(Function<String, Optional<Earshot.Placement>> placements) {
        this.placements = placements;
    }

    /** False once the device has failed to open. */
    boolean works() {
        return !broken;
    }

    /** The device opens for the first voice, and closes after the last. */
    void keepOnly(Set<String> sids) {
        waiting.keySet().retainAll(sids);
        if (sids.isEmpty()) {
            close();
        } else if (player == null) {
            Thread thread =
                    Thread.ofPlatform().daemon().name("plinth-speaker").unstarted(this::play);
            player = thread;
            thread.start();
        }
    }

    AudioTrackSink sinkFor(String sid) {
        BlockingQueue<short[]> queue =
                waiting.computeIfAbsent(sid, _ -> new ArrayBlockingQueue<>(BUFFER_FRAMES));
        return (data, bits, rate, channels, frames) -> {
            // Until a track's first packet, WebRTC gives silence at another rate.
            if (bits == Short.SIZE && rate == Sound.RATE && frames == Sound.FRAME && channels > 0) {
                var _ = queue.offer(toMono(data, channels));
            }
        };
    }

    void close() {
        player = null;
    }

    private static short[] toMono(byte[] data, int channels) {
        ShortBuffer samples = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        short[] mono = new short[Sound.FRAME];
        for (int i = 0; i < mono.length; i++) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += samples.get();
            }
            mono[i] = (short) (sum / channels);
        }
        return mono;
    }

    private void play() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(Sound.format(2))) {
            line.open(Sound.format(2), BUFFER_FRAMES * FRAME_BYTES);
            line.start();
            long cushionDue = System.nanoTime();
            while (Thread.currentThread().equals(player)) {
                if (!isDue()) {
                    LockSupport.parkNanos(NAP.toNanos());
                    continue;
                }
                if (System.nanoTime() - cushionDue >= 0
                        && line.available() >= line.getBufferSize()) {
                    cushionDue = System.nanoTime() + CUSHION_PAUSE.toNanos();
                    line.write(
                            new byte[CUSHION_FRAMES * FRAME_BYTES],
                            0,
                            CUSHION_FRAMES * FRAME_BYTES);
                }
                line.write(mix(), 0, FRAME_BYTES);
            }
        } catch (LineUnavailableException | IllegalArgumentException e) {
            broken = true;
            LOG.info(
                    "Voices are not played, because no output device opened: {}",
                    Sound.reasonOf(e));
        }
    }

    /**
     * WebRTC gives each voice its frame in turn, so by one's second the others have their first.
     */
    private boolean isDue() {
        return waiting.values().stream().anyMatch(queue -> queue.size() > 1);
    }

    private byte[] mix() {
        float[] sum = new float[2 * Sound.FRAME];
        waiting.forEach(
                (sid, queue) -> {
                    short[] frame = queue.poll();
                    Optional<Earshot.Placement> placement = placements.apply(sid);
                    if (frame != null && placement.isPresent()) {
                        for (int i = 0; i < frame.length; i++) {
                            sum[2 * i] += frame[i] * placement.get().left();
                            sum[2 * i + 1] += frame[i] * placement.get().right();
                        }
                    }
                });
        ByteBuffer out = ByteBuffer.allocate(FRAME_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (float sample : sum) {
            out.putShort((short) Math.clamp(sample, Short.MIN_VALUE, Short.MAX_VALUE));
        }
        return out.array();
    }
}
