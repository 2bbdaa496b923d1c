package dev.plinth.kernel.frame;

import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import java.time.Duration;
import java.util.Optional;

/** Real time, or virtual time that moves only by fixed steps. Any thread may read it. */
public final class EngineClock {
    private static final double LONGEST_REAL_DELTA = 0.1;
    private static final long RUNNING = -1;

    private final long stepNanos;
    private final long startEpochMillis = System.currentTimeMillis();
    private volatile long startNanos = System.nanoTime();
    private volatile long pausedAt = RUNNING;
    private volatile long frameNanos;
    private long frames;

    public EngineClock(Optional<Duration> fixedStep) {
        stepNanos = fixedStep.map(Duration::toNanos).orElse(0L);
    }

    public boolean virtual() {
        return stepNanos > 0;
    }

    /** Begins a frame. Frame thread only. */
    public Frame advance(Input input) {
        long before = frameNanos;
        frameNanos = virtual() ? before + stepNanos : nanos();
        return new Frame(
                ++frames, frameNanos / 1e9, delta(before, frameNanos, stepNanos / 1e9), input);
    }

    /**
     * The seconds between two readings of {@link #nanos}, capped so that a stall is no leap.
     *
     * @param intendedSeconds a gap that is no stall, however long: a fixed step, or a slowed
     *     scene's turn
     */
    public double delta(long fromNanos, long toNanos, double intendedSeconds) {
        return Math.min((toNanos - fromNanos) / 1e9, Math.max(LONGEST_REAL_DELTA, intendedSeconds));
    }

    /** The time since the clock was made. */
    public long nanos() {
        if (virtual()) {
            return frameNanos;
        }
        long frozen = pausedAt;
        return frozen == RUNNING ? System.nanoTime() - startNanos : frozen;
    }

    public boolean paused() {
        return pausedAt != RUNNING;
    }

    /** Time that passes while it is paused is left out. Frame thread only. */
    public void setPaused(boolean paused) {
        if (paused && !paused()) {
            pausedAt = nanos();
        } else if (!paused && paused()) {
            startNanos = System.nanoTime() - pausedAt;
            pausedAt = RUNNING;
        }
    }

    /** Moves a paused clock on, for one frame. Frame thread only. */
    public void skip(long nanos) {
        pausedAt = frameNanos + nanos;
    }

    public double seconds() {
        return nanos() / 1e9;
    }

    /** Rounded, so that three steps of a thirtieth of a second make 100. */
    public long millis() {
        return Math.round(nanos() / 1e6);
    }

    public long epochMillis() {
        return virtual() ? startEpochMillis + millis() : System.currentTimeMillis();
    }
}
