package dev.plinth.pulse.wire;

/** A speed along one axis: seven bits of its square root, and then its sign. */
public final class Velocity {
    private static final float FASTEST = 50;
    private static final int STEPS = 127;

    private Velocity() {}

    public static int encode(float speed) {
        int steps =
                (int) Math.rint((float) Math.sqrt(Math.min(Math.abs(speed) / FASTEST, 1)) * STEPS);
        return 2 * steps + (speed < 0 && steps > 0 ? 1 : 0);
    }

    public static float decode(int code) {
        float root = (float) (code >> 1) / STEPS;
        return ((code & 1) == 0 ? FASTEST : -FASTEST) * (root * root);
    }

    static boolean holds(int code) {
        return code >= 0 && code <= 2 * STEPS + 1;
    }
}
