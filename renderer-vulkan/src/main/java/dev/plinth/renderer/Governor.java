package dev.plinth.renderer;

import dev.plinth.renderer.scene.Quality;
import java.time.Duration;

/**
 * Chooses the quality of frames: the lowest at first, the best once loading has settled, and from
 * then on one step down whenever frames stay slow. It never rises again, so it cannot waver.
 */
final class Governor {
    private static final long SETTLED = Duration.ofSeconds(1).toNanos();

    /** A player who walks on through a realm may never see loading end. */
    private static final long LONGEST_START = Duration.ofSeconds(20).toNanos();

    private static final long SLOW_FRAME = Duration.ofMillis(20).toNanos();
    private static final long SLOW_SPELL = Duration.ofSeconds(4).toNanos();

    /** Fewer could all be stalls, such as for building pipelines. */
    private static final int FEWEST_SLOW_FRAMES = 15;

    /** A longer gap between frames was a pause. */
    private static final long LONGEST_GAP = Duration.ofSeconds(2).toNanos();

    private final Quality best;
    private final long started;
    private Quality quality = Quality.LOW;
    private boolean risen;
    private long spellStart;
    private int spellFrames;
    private long lastEnd;
    private boolean lastFast;

    /** All times are in nanoseconds. */
    Governor(Quality best, long now) {
        this.best = best;
        started = now;
        spellStart = now;
        lastEnd = now;
    }

    Quality quality() {
        return quality;
    }

    /** Hears when the drawing of a frame began and ended, its wait for the device included. */
    void drew(long start, long end, boolean loading) {
        boolean fast = end - start < SLOW_FRAME;
        if (loading || (risen && ((fast && lastFast) || start - lastEnd > LONGEST_GAP))) {
            beginSpell(end);
        }
        lastFast = fast;
        lastEnd = end;
        if (!risen) {
            if (end - spellStart >= SETTLED || end - started >= LONGEST_START) {
                risen = true;
                quality = best;
                beginSpell(end);
            }
        } else if (++spellFrames >= FEWEST_SLOW_FRAMES && end - spellStart >= SLOW_SPELL) {
            quality = quality.lower();
            beginSpell(end);
        }
    }

    private void beginSpell(long now) {
        spellStart = now;
        spellFrames = 0;
    }
}
