package dev.plinth.component.media.playback;

import dev.plinth.component.media.ffmpeg.Ffmpeg;
import dev.plinth.component.media.ffmpeg.Run;
import dev.plinth.component.media.input.Program;
import java.io.IOException;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the parts of one feed onto a reel. The last of its runs is read while the pictures of the
 * first are still being decoded, so that sound goes on across a break or the end of a lap.
 */
final class Track implements AutoCloseable {
    private static final double SOUND_AHEAD = 1;
    private static final double SOUND_URGENT = 0.3;
    private static final int PICTURES_AHEAD = 2;

    /** A decoder holds a few pictures back, which in a slide show are seconds apart. */
    private static final double SEARCH_AHEAD = 8;

    private static final long MAX_WAITING_BYTES = 32 << 20;
    private static final int MAX_RUNS = 4;

    /**
     * Tracks whose timestamps differ by more than this from their playlists' times are unrelated.
     */
    private static final double MAX_SKEW = 30;

    private final Ffmpeg ffmpeg;
    private final Reel reel;
    private final ArrayDeque<Run> runs = new ArrayDeque<>();
    private Program.Feed feed;
    private @Nullable Run reading;
    private boolean exhausted;

    /** Where on the timeline the feed's own time 0 lies. */
    private double base;

    private double firstShift = Double.NaN;
    private double readTo = Double.NEGATIVE_INFINITY;
    private double soundTo = Double.NEGATIVE_INFINITY;

    Track(Ffmpeg ffmpeg, Reel reel, Program.Feed feed) {
        this.ffmpeg = ffmpeg;
        this.reel = reel;
        this.feed = feed;
    }

    /**
     * Opens the first part of a lap that starts at this time.
     *
     * @param lead the track whose timestamps this one's go by: their segments need not start
     *     together
     */
    void begin(Program.Feed lap, double start, @Nullable Track lead) throws IOException {
        feed = lap;
        base = start;
        exhausted = false;
        Program.Part part = openNext();
        if (part == null || reading == null) {
            throw new IOException("its playlist is empty");
        }
        firstShift = reading.stamped() ? base + part.start() - reading.origin() : Double.NaN;
        if (lead != null && Math.abs(lead.firstShift - firstShift) < MAX_SKEW) {
            base += lead.firstShift - firstShift;
            reading.shift(lead.firstShift);
        }
        if (part.whole() && start == 0) {
            reel.setLength(reading.seconds());
            if (reel.start() > 0) {
                reading.seek(reel.start());
            }
        }
    }

    private Program.@Nullable Part openNext() throws IOException {
        Program.Part part = feed.parts().next();
        exhausted = part == null;
        if (part != null) {
            reading = new Run(ffmpeg, part.bytes(), feed.pictures(), feed.sound(), reel);
            runs.add(reading);
            reading.shift(base + part.start() - reading.origin());
        }
        return part;
    }

    /** Takes a step towards having what plays at this time. Returns whether one was needed. */
    boolean step(double wanted) throws IOException {
        while (!runs.isEmpty() && runs.getFirst().allRead() && !runs.getFirst().owesPictures()) {
            runs.removeFirst().close();
        }
        if (soundTo < wanted + SOUND_URGENT && read()) {
            return true;
        }
        Run first = runs.peekFirst();
        if (first != null && first.owesPictures() && reel.picturesAfter(wanted) < PICTURES_AHEAD) {
            if (first.stepPictures() || (readTo < wanted + SEARCH_AHEAD && read())) {
                return true;
            }
            first.paintPassed();
        }
        return soundTo < wanted + SOUND_AHEAD && read();
    }

    private boolean read() throws IOException {
        if (exhausted || runs.stream().mapToLong(Run::waitingBytes).sum() > MAX_WAITING_BYTES) {
            return false;
        } else if (reading == null) {
            return hasRoom() && (openNext() != null || exhausted);
        }
        reading.read();
        readTo = Math.max(readTo, reading.readTo());
        soundTo = Math.max(soundTo, reading.soundTo());
        reading = reading.allRead() ? null : reading;
        return true;
    }

    boolean hasRoom() {
        return runs.size() < MAX_RUNS;
    }

    /** Whether all of this lap has been read. */
    boolean exhausted() {
        return exhausted;
    }

    double readTo() {
        return readTo;
    }

    /** The time up to which it can be played. */
    double horizon() {
        return Math.min(
                exhausted ? readTo + Reel.LATENESS : soundTo,
                runs.isEmpty()
                        ? Double.POSITIVE_INFINITY
                        : runs.getFirst().picturesTo() + Reel.LATENESS);
    }

    @Override
    public void close() {
        runs.forEach(Run::close);
        runs.clear();
    }
}
