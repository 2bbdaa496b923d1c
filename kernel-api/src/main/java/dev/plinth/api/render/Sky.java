package dev.plinth.api.render;

import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.Optional;

/**
 * The air of a space, and the time of day that lights it, in seconds since midnight. Frame thread
 * only.
 */
public final class Sky {
    /** The length of a day, in its own seconds. */
    public static final int DAY = 24 * 60 * 60;

    /** Two in the afternoon: the time until something sets another. */
    public static final int AFTERNOON = 14 * 60 * 60;

    private static final StateKey<Sky> KEY = new StateKey<>("dev.plinth.api.render.sky", Sky::new);

    private double seconds = AFTERNOON;
    private double stillSeconds = AFTERNOON;
    private Air air = Air.USUAL;

    /** Makes a sky that belongs to no space. */
    public Sky() {}

    /** The sky of a space. */
    public static Sky of(Space space) {
        return space.kept(KEY);
    }

    /** What a window shows now, which may be on its way to another time. */
    public double seconds() {
        return seconds;
    }

    /**
     * What a picture without a window shows. It follows neither the clock nor a transition, so that
     * the picture can be made again.
     */
    public double stillSeconds() {
        return stillSeconds;
    }

    /** Sets both times. */
    public void set(double newSeconds, double newStillSeconds) {
        seconds = newSeconds;
        stillSeconds = newStillSeconds;
    }

    /** The colour and the haze. */
    public Air air() {
        return air;
    }

    /** Changes the air. Whoever does so puts {@link Air#USUAL} back on leaving. */
    public void setAir(Air air) {
        this.air = air;
    }

    /**
     * The colour of the sky, and how things fade into it. Immutable.
     *
     * @param color overhead by day, in place of the renderer's own blue
     * @param clearMetres how far from the camera the haze begins
     * @param halvingMetres beyond that, each such distance halves what is left of a colour
     */
    public record Air(Optional<Color> color, float clearMetres, float halvingMetres) {
        /** A blue sky, and a haze that only the distance shows. */
        public static final Air USUAL = new Air(Optional.empty(), 40, 420);

        /** Refuses distances that are not above zero. */
        public Air {
            if (!(clearMetres > 0 && halvingMetres > 0)) {
                throw new IllegalArgumentException("a haze needs distances above zero");
            }
        }
    }
}
