package dev.plinth.component.media.playback;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Sound;
import dev.plinth.component.media.ffmpeg.Sink;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/**
 * What has been decoded since the last seek. The frame thread says what it will need, and the
 * decoding thread rests once that is here. Times run on from one lap of a loop to the next.
 */
public final class Reel implements Sink {
    /** Steps of a fixed clock meet timestamps exactly, but for rounding. */
    private static final double ROUNDING = 1e-3;

    /** How late a picture may be shown before the clock waits for it. */
    static final double LATENESS = 0.5;

    private static final double SOUND_OFFERED = 1.5;
    private static final double SOUND_GAP = 0.03;
    private static final int MAX_SOUND_BYTES = 16 << 20;

    /** Sound that follows on without a gap, and how far into its first piece a time is. */
    public record Stretch(List<Sound> pieces, double seconds) {}

    record Demand(double seconds, boolean loop) {}

    private record Timed<T>(double seconds, T value) {}

    private final List<Timed<Image>> pictures = new ArrayList<>();
    private final ArrayDeque<Timed<Sound>> sounds = new ArrayDeque<>();
    private long soundBytes;
    private double start;
    private Demand demand;
    private CompletableFuture<Void> met = new CompletableFuture<>();
    private double horizon;
    private double length = Double.NaN;
    private double lap = Double.POSITIVE_INFINITY;
    private boolean fruitful;
    private boolean begun;
    private boolean abandoned;

    Reel(double start) {
        this.start = start;
        demand = new Demand(start, false);
    }

    /**
     * Asks for what plays at a time, and a little more. Completes once that is here or cannot come.
     */
    public synchronized CompletionStage<Void> want(double seconds, boolean loop) {
        var next = new Demand(Math.max(seconds, demand.seconds()), loop);
        if (!next.equals(demand) && !abandoned) {
            demand = next;
            met = met.isDone() ? new CompletableFuture<>() : met;
            notifyAll();
        }
        return met;
    }

    /** Whether all that was last asked for is here. */
    public synchronized boolean ready() {
        return met.isDone() && !abandoned;
    }

    /** Once it is ready: where it starts, which is no later than the end. */
    public synchronized double start() {
        return start;
    }

    /** The time up to which it can be played without waiting. */
    public synchronized double horizon() {
        return horizon;
    }

    /** How long the source is; NaN if it is live. */
    public synchronized double length() {
        return Double.isFinite(lap) && !Double.isNaN(length) ? lap : length;
    }

    /** Where the first lap ends; infinity until the decoder has come that far. */
    public synchronized double lap() {
        return lap;
    }

    public synchronized Optional<Image> pictureAt(double seconds) {
        dropPicturesBefore(seconds);
        return pictures.stream().findFirst().map(Timed::value);
    }

    public synchronized Optional<Stretch> soundAt(double seconds) {
        dropSoundBefore(seconds);
        var pieces = new ArrayList<Sound>();
        double reached = seconds;
        for (Timed<Sound> piece : sounds) {
            if (piece.seconds() > reached + SOUND_GAP || reached > seconds + SOUND_OFFERED) {
                break;
            }
            pieces.add(piece.value());
            reached = endOf(piece);
        }
        return pieces.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Stretch(pieces, Math.max(0, seconds - sounds.getFirst().seconds())));
    }

    @Override
    public synchronized void picture(double seconds, Image image) {
        fruitful = true;
        pictures.add(new Timed<>(seconds, image));
        dropPicturesBefore(demand.seconds());
    }

    @Override
    public synchronized void sound(double seconds, Sound piece) throws IOException {
        fruitful = true;
        sounds.add(new Timed<>(seconds, piece));
        soundBytes += piece.samples().size();
        dropSoundBefore(passed());
        if (soundBytes > MAX_SOUND_BYTES) {
            throw new IOException("its sound comes more than a minute before its time");
        }
    }

    @Override
    public synchronized double passed() {
        return Math.max(start, demand.seconds() - 2 * LATENESS);
    }

    private void dropPicturesBefore(double seconds) {
        while (pictures.size() > 1 && pictures.get(1).seconds() <= seconds + ROUNDING) {
            pictures.removeFirst();
        }
    }

    private void dropSoundBefore(double seconds) {
        while (!sounds.isEmpty() && endOf(sounds.getFirst()) <= seconds) {
            soundBytes -= sounds.removeFirst().value().samples().size();
        }
    }

    private static double endOf(Timed<Sound> piece) {
        return piece.seconds() + piece.value().seconds();
    }

    synchronized Demand demand() {
        return demand;
    }

    synchronized long picturesAfter(double seconds) {
        return pictures.stream().filter(each -> each.seconds() > seconds + ROUNDING).count();
    }

    synchronized boolean fruitful() {
        return fruitful;
    }

    /** A live source, whose length is NaN, starts wherever it is now. */
    synchronized void setLength(double seconds) {
        length = seconds;
        startBy(Double.isNaN(seconds) ? 0 : seconds);
    }

    synchronized void setLap(double seconds) {
        lap = seconds;
        startBy(seconds);
    }

    private void startBy(double seconds) {
        if (!begun && start > seconds) {
            start = seconds;
            demand = new Demand(start, demand.loop());
            horizon = 0;
        }
    }

    synchronized void reach(double seconds) {
        horizon = Math.max(horizon, seconds);
    }

    /** Says that a demand has been met, and waits for another. */
    synchronized void rest(Demand served) throws InterruptedException {
        while (served.equals(demand) && !abandoned) {
            begun = true;
            reach(served.seconds() + LATENESS);
            met.complete(null);
            wait();
        }
    }

    synchronized boolean abandoned() {
        return abandoned;
    }

    synchronized void abandon() {
        abandoned = true;
        met.complete(null);
        notifyAll();
    }
}
