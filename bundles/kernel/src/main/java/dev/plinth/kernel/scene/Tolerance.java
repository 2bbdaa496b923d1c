package dev.plinth.kernel.scene;

import java.util.ArrayDeque;

/** Allows so many errors within any minute. */
final class Tolerance {
    private static final double WINDOW_SECONDS = 60;

    private final int allowed;
    private final ArrayDeque<Double> times = new ArrayDeque<>();

    Tolerance(int allowed) {
        this.allowed = allowed;
    }

    /** Counts an error, and returns whether it is one too many. */
    boolean exceededAt(double seconds) {
        while (!times.isEmpty() && seconds - times.element() >= WINDOW_SECONDS) {
            times.remove();
        }
        times.add(seconds);
        return times.size() > allowed;
    }

    void forgive() {
        times.clear();
    }
}
