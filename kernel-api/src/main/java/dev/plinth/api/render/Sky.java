package dev.plinth.api.render;

import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;

/** The time of day that lights a space, in seconds since midnight. Frame thread only. */
public final class Sky {
    /** The length of a day, in its own seconds. */
    public static final int DAY = 24 * 60 * 60;

    /** Two in the afternoon: the time until something sets another. */
    public static final int AFTERNOON = 14 * 60 * 60;

    private static final StateKey<Sky> KEY = new StateKey<>("dev.plinth.api.render.sky", Sky::new);

    private double seconds = AFTERNOON;
    private double stillSeconds = AFTERNOON;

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
}
