package dev.plinth.avatars.plain;

import dev.plinth.api.render.Color;
import dev.plinth.avatars.rig.Rig;
import dev.plinth.avatars.rig.Side;
import dev.plinth.avatars.rig.Spline;
import java.util.function.DoubleFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The head, its face and its hair. A place on it is an azimuth from the nose and an elevation from
 * the ears, in radians.
 */
final class Head {
    private static final Vector3fc CENTRE = new Vector3f(0, 1.735f, 0.02f);
    private static final Binding RIGID = Binding.to(Rig.HEAD);
    private static final double EYE_AZIMUTH = 0.4;
    private static final double EYE_ELEVATION = -0.07;

    /** How far down hair grows, at even steps from the forehead to the nape. */
    private static final double[][] SHORT_HAIRLINE = {
        {0.56}, {0.56}, {0.44}, {-0.02}, {0.12}, {-0.2}, {-0.52}, {-0.62}, {-0.64}
    };

    private Head() {}

    /** A point of the skull, or this far above it. */
    private static Vector3f at(double azimuth, double elevation, double lift) {
        double height = Math.sin(elevation);
        double girth = Shaper.squared(Math.cos(elevation), 0.82);
        double jaw = Math.max(0, -height);
        return new Vector3f(
                        (float)
                                ((0.127 + lift)
                                        * girth
                                        * Math.sin(azimuth)
                                        * (1 - 0.17 * jaw * jaw)),
                        (float) ((0.148 + 0.012 * jaw + lift) * height),
                        (float)
                                ((0.136 + lift) * girth * Math.cos(azimuth) * (1 - 0.2 * jaw * jaw)
                                        + 0.034 * jaw * jaw))
                .add(CENTRE);
    }

    static void skin(Shaper skin) {
        Vector3f cheek = at(0.62, -0.36, 0);
        skin.bound(RIGID)
                .painted(
                        point -> {
                            float blush =
                                    Math.max(
                                            0,
                                            1
                                                    - cheek.distance(
                                                                    Math.abs(point.x()),
                                                                    point.y(),
                                                                    point.z())
                                                            / 0.05f);
                            return new Color(1, 1 - 0.3f * blush, 1 - 0.26f * blush, 1);
                        });
        skin.add(24, 16, (around, along) -> at(Math.TAU * around, Math.PI * (along - 0.5), 0));
        skin.painted(0xfff1ec)
                .ball(
                        at(0, -0.27, -0.003),
                        new Vector3f(0.017f, 0.015f, 0.018f),
                        new Quaternionf(),
                        9);
        for (Side side : Side.values()) {
            skin.ball(
                    at(side.sign * 1.6, -0.14, 0.003),
                    new Vector3f(0.012f, 0.031f, 0.022f),
                    new Quaternionf().rotationY(-side.sign * 0.5f),
                    9);
        }
    }

    static void face(Shaper details, Shaper irises) {
        details.bound(RIGID);
        irises.bound(RIGID);
        for (Side side : Side.values()) {
            double azimuth = side.sign * EYE_AZIMUTH;
            double inwards = azimuth - side.sign * 0.018;
            spot(
                    details.painted(0x2a1a16),
                    azimuth + side.sign * 0.008,
                    EYE_ELEVATION + 0.022,
                    0.192,
                    0.15,
                    1);
            spot(details.painted(0xffffff), azimuth, EYE_ELEVATION, 0.176, 0.136, 2);
            spot(irises, inwards, EYE_ELEVATION + 0.012, 0.13, 0.132, 3);
            spot(details.painted(0x120c0c), inwards, EYE_ELEVATION + 0.012, 0.08, 0.082, 4);
            spot(details.painted(0xffffff), inwards + 0.045, EYE_ELEVATION + 0.06, 0.032, 0.03, 5);
        }
        smile(details.painted(0x6e2428), 0.27, 0.085, 1);
        smile(details.painted(0xffffff), 0.23, 0.036, 2);
    }

    private static void spot(
            Shaper shaper,
            double azimuth,
            double elevation,
            double width,
            double height,
            int layer) {
        shaper.add(
                14,
                2,
                CENTRE,
                (around, along) ->
                        at(
                                azimuth + width * along * Math.cos(Math.TAU * around),
                                elevation + height * along * Math.sin(Math.TAU * around),
                                lift(layer)));
    }

    private static void smile(Shaper shaper, double width, double depth, int layer) {
        shaper.add(
                10,
                1,
                CENTRE,
                (across, down) -> {
                    double azimuth = width * (2 * across - 1);
                    double lip = -0.52 + 0.75 * azimuth * azimuth - 0.005 * layer;
                    return at(
                            azimuth,
                            lip - down * depth * Math.sqrt(Math.max(0, 4 * across * (1 - across))),
                            lift(layer));
                });
    }

    private static double lift(int layer) {
        return 0.0004 + 0.0006 * layer;
    }

    static Shaper hair(boolean longHair) {
        Shaper hair = new Shaper().bound(RIGID);
        for (Side side : Side.values()) {
            lock(
                    hair,
                    longHair ? 0.0045 : 0.0065,
                    0.004,
                    new double[] {side.sign * 0.2, 0.215, 0},
                    new double[] {side.sign * 0.42, 0.255, 0},
                    new double[] {side.sign * 0.66, 0.19, 0});
        }
        // The crown catches more light.
        hair.painted(
                point -> {
                    float shade = Math.clamp(0.62f + 2.6f * (point.y() - 1.7f), 0.62f, 1.15f);
                    return new Color(shade, shade, shade, 1);
                });
        hair.add(
                32,
                9,
                CENTRE,
                (around, along) -> {
                    double hairline = Spline.open(SHORT_HAIRLINE, 2 * Math.abs(around - 0.5))[0];
                    double up = along * along;
                    return at(
                            Math.TAU * (around - 0.5),
                            hairline + (Math.PI / 2 - hairline) * up,
                            0.02 * Math.sqrt(Math.min(1, 3 * along)) - 0.003 - 0.005 * (1 - up));
                });
        if (longHair) {
            ponytail(hair);
        } else {
            quiff(hair);
        }
        return hair;
    }

    private static void quiff(Shaper hair) {
        for (int i = 0; i < 5; i++) {
            double azimuth = -0.72 + 0.33 * i;
            lock(
                    hair,
                    0.038,
                    0.022,
                    new double[] {azimuth - 0.75, 1.25, 0.004},
                    new double[] {azimuth - 0.25, 0.88, 0.022},
                    new double[] {azimuth + 0.05, 0.6, 0.022},
                    new double[] {azimuth + 0.34, 0.42 - 0.01 * i, 0.006});
        }
        for (int i = 0; i < 7; i++) {
            double azimuth = 1.25 + 0.63 * i;
            lock(
                    hair,
                    0.045,
                    0.016,
                    new double[] {azimuth, 1.5, 0.01},
                    new double[] {azimuth + 0.05, 0.9, 0.017},
                    new double[] {azimuth + 0.15, 0.45, 0.014},
                    new double[] {azimuth + 0.2, 0.3 - 0.45 * Math.sin(Math.PI * i / 6), 0.01});
        }
    }

    private static void ponytail(Shaper hair) {
        for (Side side : Side.values()) {
            int s = side.sign;
            lock(
                    hair,
                    0.04,
                    0.017,
                    new double[] {-0.25, 0.95, 0.008},
                    new double[] {s * 0.5 - 0.12, 0.62, 0.014},
                    new double[] {s * 1.0, 0.3, 0.012},
                    new double[] {s * 1.25, -0.15, 0.008},
                    new double[] {s * 1.2, -0.62, 0.012});
            lock(
                    hair,
                    0.045,
                    0.016,
                    new double[] {0, 1.2, 0.008},
                    new double[] {s * 1.0, 0.85, 0.016},
                    new double[] {s * 1.7, 0.5, 0.014},
                    new double[] {s * 2.7, 0.4, 0.008});
        }
        double[][] tail = {
            {1.8, -0.1, 0.02},
            {1.83, -0.15, 0.024},
            {1.83, -0.2, 0.045},
            {1.75, -0.235, 0.054},
            {1.65, -0.22, 0.04},
            {1.55, -0.225, 0}
        };
        hair.add(
                10,
                12,
                (around, along) -> {
                    double[] ring = Spline.open(tail, along);
                    double[] before = Spline.open(tail, along - 0.02);
                    double[] after = Spline.open(tail, along + 0.02);
                    Vector3f across =
                            new Vector3f(
                                            0,
                                            (float) (after[1] - before[1]),
                                            (float) (before[0] - after[0]))
                                    .normalize();
                    return across.mul((float) Math.sin(Math.TAU * around))
                            .add((float) Math.cos(Math.TAU * around), 0, 0)
                            .mul((float) ring[2])
                            .add(0, (float) ring[0], (float) ring[1]);
                });
    }

    /** A strand that tapers at both ends, through places with a lift each. */
    private static void lock(Shaper hair, double width, double thickness, double[]... path) {
        DoubleFunction<Vector3f> spine =
                along -> {
                    double[] place = Spline.open(path, along);
                    return at(place[0], place[1], place[2]);
                };
        hair.add(
                6,
                7,
                (around, along) -> {
                    Vector3f middle = spine.apply(along);
                    Vector3f out = middle.sub(CENTRE, new Vector3f()).normalize();
                    Vector3f across =
                            spine.apply(along + 0.02)
                                    .sub(spine.apply(along - 0.02))
                                    .cross(out)
                                    .normalize();
                    double taper = Math.pow(Math.max(0, Math.sin(Math.PI * along)), 0.65);
                    return middle.fma((float) (taper * width * Math.cos(Math.TAU * around)), across)
                            .fma((float) (taper * thickness * Math.sin(Math.TAU * around)), out);
                });
    }
}
