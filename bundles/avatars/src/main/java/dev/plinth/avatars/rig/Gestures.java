package dev.plinth.avatars.rig;

import static dev.plinth.avatars.rig.Poser.wave;

import java.util.Optional;
import java.util.function.ObjDoubleConsumer;

/** Our own takes on Decentraland's best-known emotes, for when no server has them. */
public final class Gestures {
    private static final Side RIGHT = Side.RIGHT;
    private static final Side LEFT = Side.LEFT;

    private Gestures() {}

    /** Makes the one with this name, which is in lower case. */
    public static Optional<Motion> named(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "wave" -> standing(2.4, Gestures::greet);
                    case "clap" -> standing(2.6, Gestures::clap);
                    case "dance" -> standing(6, Gestures::dance);
                    case "raisehand" -> standing(2.2, Gestures::raiseHand);
                    case "fistpump" -> standing(2, Gestures::pumpFist);
                    case "shrug" -> standing(1.6, Gestures::shrug);
                    case "handsair" -> standing(3.6, Gestures::swayHands);
                    case "robot" -> standing(4, Gestures::robot);
                    case "dab" -> standing(1.6, Gestures::dab);
                    default -> null;
                });
    }

    private static Motion standing(double seconds, ObjDoubleConsumer<Poser> gesture) {
        return Poser.record(
                seconds,
                (poser, time) -> {
                    Gaits.stand(poser, time);
                    gesture.accept(poser, time);
                });
    }

    private static void greet(Poser poser, double time) {
        double swing = wave(2.2 * time);
        poser.trunk(-2, 4, 5);
        poser.head(-2, -3, -9);
        poser.reach(
                RIGHT,
                RIGHT.of(0.42 + 0.085 * swing, 1.7 - 0.012 * swing, 0.13),
                RIGHT.of(0.7, -1, 0));
        poser.hand(RIGHT, 10, -8, 0.04);
    }

    private static void clap(Poser poser, double time) {
        double apart = Math.abs(wave(1.5 * time));
        poser.trunk(2 - 2 * apart, 0, 0);
        for (Side side : Side.values()) {
            poser.reach(side, side.of(0.045 + 0.13 * apart, 1.33, 0.29), side.of(0.6, -1, -0.3));
            poser.hand(side, -20, -32, 0.08);
        }
    }

    private static void dance(Poser poser, double time) {
        double sway = wave(time);
        poser.shift(0.075 * sway, -0.07 + 0.035 * wave(2 * time + 0.25), 0);
        poser.turn(Rig.HIPS, 3, 12 * sway, 7 * sway);
        poser.trunk(3, -26 * sway, -13 * sway);
        poser.head(6 * wave(2 * time + 0.6), 10 * sway, 7 * sway);
        for (Side side : Side.values()) {
            double free = Math.max(0, -side.sign * sway);
            poser.foot(side, 0.19, 0.082 + 0.05 * free, 0, 23 * free, 16);
            poser.turn(side.bone("ToeBase"), -23 * free, 0, 0);
            double lift = side.sign * wave(time + 0.08);
            poser.reach(
                    side,
                    side.of(0.3 + 0.05 * lift, 1.42 + 0.28 * lift, 0.25),
                    side.of(1, -1, -0.4));
            poser.hand(side, -10, 0, 0.85);
        }
    }

    private static void raiseHand(Poser poser, double time) {
        poser.trunk(-3, 0, 7);
        poser.head(-8, 0, -3);
        poser.reach(
                RIGHT, RIGHT.of(0.29, 1.99 + 0.015 * wave(1.5 * time), 0.08), RIGHT.of(1, 0, 0.2));
        poser.hand(RIGHT, 10, -5, 0.04);
    }

    private static void pumpFist(Poser poser, double time) {
        double up = wave(1.5 * time);
        poser.trunk(2 - 6 * up, 6, 3 + 3 * up);
        poser.head(-6 - 6 * up, 0, 0);
        poser.reach(
                RIGHT, RIGHT.of(0.3, 1.74 + 0.22 * up, 0.2 - 0.06 * up), RIGHT.of(0.6, -1, 0.6));
        poser.hand(RIGHT, 20, 5, 1);
        poser.swing(LEFT, -12, 16, 75);
        poser.hand(LEFT, 0, 0, 1);
    }

    private static void shrug(Poser poser, double time) {
        double lift = Math.sin(Math.PI * time / 1.6);
        poser.head(-3, 0, 12 * lift);
        for (Side side : Side.values()) {
            poser.reach(side, side.of(0.42, 1.24 + 0.07 * lift, 0.19), side.of(-0.2, -1, -0.4));
            poser.hunch(side, 14 * lift);
            poser.hand(side, 105, -22, 0.1);
        }
    }

    private static void swayHands(Poser poser, double time) {
        double sway = wave(time / 1.2);
        poser.trunk(-3, 0, -9 * sway);
        poser.head(-10, 0, 5 * sway);
        for (Side side : Side.values()) {
            poser.reach(
                    side,
                    side.of(0.31 + 0.13 * side.sign * wave(time / 1.2 - 0.08), 1.95, 0.1),
                    side.of(1, -0.2, 0));
            poser.hand(side, 5, -10, 0.05);
        }
    }

    private static void robot(Poser poser, double time) {
        // Each move is a jerk and a halt.
        double jerk = Math.clamp(4 * wave(time), -1, 1);
        double turn = Math.clamp(6 * wave(time / 2 + 0.125), -1, 1);
        poser.trunk(5, 26 * turn, 0);
        poser.head(0, -26 * turn + 16 * jerk, 0);
        for (Side side : Side.values()) {
            poser.swing(side, 18 + 32 * side.sign * jerk, 14, 88);
            poser.hand(side, 0, 0, 0);
        }
    }

    private static void dab(Poser poser, double time) {
        poser.trunk(9 + wave(time), -8, 7);
        poser.head(34, 22, -10);
        poser.reach(LEFT, LEFT.of(0.69, 1.72, -0.03), LEFT.of(0, -0.4, -1));
        poser.reach(RIGHT, RIGHT.of(-0.14, 1.69, 0.27), RIGHT.of(0.5, 0, 1));
        for (Side side : Side.values()) {
            poser.hand(side, 0, 0, 0);
        }
    }
}
