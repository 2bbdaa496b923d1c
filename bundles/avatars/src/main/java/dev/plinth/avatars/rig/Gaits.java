package dev.plinth.avatars.rig;

import static dev.plinth.avatars.rig.Poser.wave;

/**
 * The clips by which every avatar stands and gets about. A stride starts as the right heel lands.
 */
final class Gaits {
    /** How far two steps of {@link #WALK} go. */
    static final double WALK_METRES = 1.25;

    /** An ankle through a stride: forward, up, the foot's pitch and the toes'. */
    private static final double[][] WALKING_FOOT = {
        {0.31, 0.098, -16, 0},
        {0.2, 0.083, -2, 0},
        {0.075, 0.082, 0, 0},
        {-0.05, 0.082, 0, 0},
        {-0.17, 0.091, 4, -4},
        {-0.28, 0.128, 22, -22},
        {-0.35, 0.195, 50, -35},
        {-0.2, 0.215, 38, -8},
        {0.04, 0.135, 8, 0},
        {0.27, 0.108, -12, 0}
    };

    private static final double[][] RUNNING_FOOT = {
        {0.28, 0.1, -4, 0},
        {-0.02, 0.088, 3, -3},
        {-0.36, 0.16, 38, -36},
        {-0.58, 0.36, 80, -10},
        {-0.54, 0.56, 105, 0},
        {-0.34, 0.58, 95, 0},
        {-0.04, 0.47, 60, 0},
        {0.26, 0.38, 20, 0},
        {0.47, 0.3, -8, 0},
        {0.45, 0.17, -12, 0}
    };

    static final Motion IDLE = Poser.record(6, Gaits::stand);
    static final Motion WALK = Poser.record(1, Gaits::walk);
    static final Motion RUN = Poser.record(1, Gaits::run);

    /** From the way up, over the top, to the fall. */
    static final Motion JUMP = Poser.record(0.3, (poser, time) -> jump(poser, time / 0.3));

    static final Motion LANDING = Poser.record(0, (poser, _) -> land(poser));

    private Gaits() {}

    /** Breathes twice, and shifts its weight once, in six seconds. */
    static void stand(Poser poser, double seconds) {
        double breath = wave(seconds / 3);
        double sway = wave(seconds / 6);
        poser.shift(0.014 * sway, -0.004 + 0.001 * breath, 0);
        poser.turn(Rig.HIPS, 0, 2 * sway, 1.4 * sway);
        poser.trunk(-1 - 1.2 * breath, -sway, -2.2 * sway);
        poser.head(2 + breath, 5 * wave(seconds / 6 + 0.2), sway);
        for (Side side : Side.values()) {
            poser.foot(side, 0.118, 0.082, 0.015 * side.sign, 0, 9);
            poser.swing(side, -3 + 1.5 * breath, 11 + 0.8 * breath, 17 + 2 * breath);
            poser.hand(side, -8, 4, 0.28);
        }
    }

    private static void walk(Poser poser, double stride) {
        double lead = wave(stride + 0.25);
        poser.shift(0.014 * wave(stride), -0.025 - 0.021 * wave(2 * stride + 0.21), 0);
        poser.turn(Rig.HIPS, 2, -6 * lead, 2.5 * wave(stride));
        poser.trunk(1, 12 * lead, -3.5 * wave(stride));
        poser.head(-1, -5 * lead, wave(stride));
        for (Side side : Side.values()) {
            double own = side == Side.RIGHT ? stride : stride + 0.5;
            step(poser, side, 0.085, Spline.closed(WALKING_FOOT, own));
            poser.swing(side, -4 - 20 * wave(own + 0.23), 11, 24 - 12 * wave(own + 0.17));
            poser.hand(side, -5, 4, 0.32);
        }
    }

    private static void run(Poser poser, double stride) {
        double lead = wave(stride + 0.4);
        poser.shift(0.008 * wave(stride + 0.15), -0.05 - 0.035 * wave(2 * stride + 0.05), 0.02);
        poser.turn(Rig.HIPS, 10, -9 * lead, 3 * wave(stride + 0.15));
        poser.trunk(7 + 2 * wave(2 * stride), 24 * lead, -3 * wave(stride + 0.15));
        poser.head(-12, -13 * lead, 0);
        for (Side side : Side.values()) {
            double own = side == Side.RIGHT ? stride : stride + 0.5;
            step(poser, side, 0.075, Spline.closed(RUNNING_FOOT, own));
            poser.swing(side, -4 - 46 * wave(own + 0.4), 13, 84 - 16 * wave(own + 0.36));
            poser.hand(side, 0, 0, 0.85);
        }
    }

    private static void step(Poser poser, Side side, double out, double[] ankle) {
        poser.foot(side, out, ankle[1], ankle[0], ankle[2], 4);
        poser.turn(side.bone("ToeBase"), ankle[3], 0, 0);
    }

    private static void jump(Poser poser, double fall) {
        double tuck = Math.sin(Math.PI * fall);
        poser.turn(Rig.HIPS, 3, 0, 0);
        poser.trunk(-4 + 8 * fall + 6 * tuck, 8 * (1 - fall), 0);
        poser.head(-8 + 16 * fall, -6 * (1 - fall), 0);
        poser.foot(Side.RIGHT, 0.1, 0.42 - 0.27 * fall + 0.14 * tuck, 0.16, 30 - 12 * fall, 6);
        poser.foot(
                Side.LEFT,
                0.1,
                0.16 + 0.1 * fall + 0.2 * tuck,
                -0.24 + 0.08 * fall,
                58 - 16 * fall,
                6);
        poser.swing(Side.LEFT, 55 - 40 * fall, 18 + 42 * fall, 75 - 40 * fall);
        poser.swing(Side.RIGHT, -38 + 35 * fall, 22 + 38 * fall, 50 - 15 * fall);
        for (Side side : Side.values()) {
            poser.hand(side, 0, 0, 0.7 - 0.55 * fall);
        }
    }

    private static void land(Poser poser) {
        poser.shift(0, -0.2, -0.07);
        poser.turn(Rig.HIPS, 16, 0, 0);
        poser.trunk(12, 0, 0);
        poser.head(-14, 0, 0);
        for (Side side : Side.values()) {
            poser.foot(side, 0.118, 0.082, 0.015 * side.sign, 0, 12);
            poser.swing(side, 30, 26, 45);
            poser.hand(side, 0, 0, 0.3);
        }
    }
}
