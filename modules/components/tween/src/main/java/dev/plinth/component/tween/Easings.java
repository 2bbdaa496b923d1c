package dev.plinth.component.tween;

import decentraland.sdk.components.Tween.EasingFunction;

/** Penner's easing curves. Each family is given by its easing in; the other two are reflections. */
final class Easings {
    private static final double OVERSHOOT = 1.70158;

    /** Half a curve has half the height, so both of these are widened to keep their character. */
    private static final double OVERSHOOT_IN_OUT = OVERSHOOT * 1.525;

    private static final double PERIOD = 0.3;
    private static final double PERIOD_IN_OUT = 0.45;

    private Easings() {}

    /** Takes progress from 0 to 1. A curve of a later protocol is linear. */
    static float ease(EasingFunction curve, double progress) {
        if (progress <= 0
                || progress >= 1
                || curve == EasingFunction.EF_LINEAR
                || curve == EasingFunction.UNRECOGNIZED) {
            return (float) Math.clamp(progress, 0, 1);
        }
        // The protocol lists each family as in, out, and in-out.
        return (float)
                switch (curve.getNumber() % 3) {
                    case 1 -> in(curve, progress);
                    case 2 -> 1 - in(curve, 1 - progress);
                    default ->
                            progress < 0.5
                                    ? in(curve, 2 * progress) / 2
                                    : 1 - in(curve, 2 - 2 * progress) / 2;
                };
    }

    private static double in(EasingFunction curve, double t) {
        return switch (curve) {
            case EF_LINEAR, UNRECOGNIZED -> t;
            case EF_EASEINQUAD, EF_EASEOUTQUAD, EF_EASEQUAD -> t * t;
            case EF_EASEINCUBIC, EF_EASEOUTCUBIC, EF_EASECUBIC -> t * t * t;
            case EF_EASEINQUART, EF_EASEOUTQUART, EF_EASEQUART -> Math.pow(t, 4);
            case EF_EASEINQUINT, EF_EASEOUTQUINT, EF_EASEQUINT -> Math.pow(t, 5);
            case EF_EASEINSINE, EF_EASEOUTSINE, EF_EASESINE -> 1 - Math.cos(t * Math.PI / 2);
            case EF_EASEINEXPO, EF_EASEOUTEXPO, EF_EASEEXPO -> growth(t);
            case EF_EASEINCIRC, EF_EASEOUTCIRC, EF_EASECIRC -> 1 - Math.sqrt(1 - t * t);
            case EF_EASEINBACK, EF_EASEOUTBACK -> back(t, OVERSHOOT);
            case EF_EASEBACK -> back(t, OVERSHOOT_IN_OUT);
            case EF_EASEINELASTIC, EF_EASEOUTELASTIC -> elastic(t, PERIOD);
            case EF_EASEELASTIC -> elastic(t, PERIOD_IN_OUT);
            case EF_EASEINBOUNCE, EF_EASEOUTBOUNCE, EF_EASEBOUNCE -> bounce(t);
        };
    }

    private static double growth(double t) {
        return Math.pow(2, 10 * (t - 1));
    }

    private static double back(double t, double overshoot) {
        return t * t * (t + overshoot * (t - 1));
    }

    private static double elastic(double t, double period) {
        return growth(t) * Math.cos(2 * Math.PI * (1 - t) / period);
    }

    /**
     * A ball's arcs, backwards: it falls for a time of 1, and each bounce lasts half as long as the
     * last.
     */
    private static double bounce(double t) {
        double fromApex = (1 - t) * 2.75;
        double halfArc = 1;
        while (fromApex > halfArc && halfArc > 0.125) {
            fromApex -= halfArc * 1.5;
            halfArc /= 2;
        }
        return halfArc * halfArc - fromApex * fromApex;
    }
}
