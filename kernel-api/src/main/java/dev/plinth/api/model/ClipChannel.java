package dev.plinth.api.model;

import java.util.Arrays;

/** The keyframes of one property of one node. */
public final class ClipChannel {
    /** What is animated. A rotation is a quaternion: x, y, z, w. */
    public enum Property {
        /** The node's place in its parent. */
        POSITION,
        /** The node's orientation in its parent. */
        ROTATION,
        /** The node's scale along each axis. */
        SCALE,
        /** A weight for each morph target of the node's parts. */
        WEIGHTS
    }

    /** How values pass from one keyframe to the next, as glTF 2.0 defines it. */
    public enum Interpolation {
        /** A value holds until the next keyframe. */
        STEP,
        /** In a straight line, or for a rotation along the shorter arc. */
        LINEAR,
        /** Each keyframe holds an in-tangent, its value and an out-tangent. */
        CUBIC
    }

    /** Rotations closer than this are mixed along the chord, since the arc's sine is near 0. */
    private static final float NEARLY_PARALLEL = 0.9995f;

    /** Below this, four terms of the arcsine's series are right to a float's last place. */
    private static final double SMALL_SINE = 0.2;

    private final int node;
    private final Property property;
    private final Interpolation interpolation;
    private final float[] times;
    private final float[] values;
    private final int width;

    /** Takes times in seconds that never decrease, and equally many values for each. */
    public ClipChannel(
            int node,
            Property property,
            Interpolation interpolation,
            float[] times,
            float[] values) {
        this.node = node;
        this.property = property;
        this.interpolation = interpolation;
        this.times = times.clone();
        this.values = values.clone();
        int elements = times.length * (interpolation == Interpolation.CUBIC ? 3 : 1);
        if (elements == 0 || values.length % elements != 0) {
            throw new IllegalArgumentException("an animation's values do not match its times");
        }
        for (int i = 1; i < times.length; i++) {
            if (!(times[i] >= times[i - 1])) {
                throw new IllegalArgumentException("an animation's times run backwards");
            }
        }
        width = values.length / elements;
    }

    /** The index of the node in its model. */
    public int node() {
        return node;
    }

    /** What it changes of that node. */
    public Property property() {
        return property;
    }

    /** How many floats a value has. */
    public int width() {
        return width;
    }

    /** The memory that its keyframes take. */
    public long bytes() {
        return ((long) times.length + values.length) * Float.BYTES;
    }

    /**
     * Writes the value at a time to the start of an array. The first and last keyframes hold beyond
     * the ends. A rotation is not normalised.
     */
    public void sample(float seconds, float[] to) {
        int found = Arrays.binarySearch(times, seconds);
        int key = found >= 0 ? found : -found - 2;
        if (found >= 0
                || key < 0
                || key == times.length - 1
                || interpolation == Interpolation.STEP) {
            int held = Math.max(key, 0);
            int element = interpolation == Interpolation.CUBIC ? 3 * held + 1 : held;
            System.arraycopy(values, element * width, to, 0, width);
            return;
        }
        float span = times[key + 1] - times[key];
        float t = (seconds - times[key]) / span;
        if (interpolation == Interpolation.CUBIC) {
            hermite((3 * key + 1) * width, t, span, to);
        } else if (property == Property.ROTATION) {
            slerp(key * width, t, to);
        } else {
            mix(key * width, 1 - t, t, to);
        }
    }

    private void hermite(int at, float t, float span, float[] to) {
        float arrived = t * t * (3 - 2 * t);
        float leaving = span * t * (1 - t) * (1 - t);
        float arriving = span * t * t * (t - 1);
        for (int i = 0; i < width; i++) {
            to[i] =
                    (1 - arrived) * values[at + i]
                            + leaving * values[at + width + i]
                            + arriving * values[at + 2 * width + i]
                            + arrived * values[at + 3 * width + i];
        }
    }

    private void slerp(int at, float t, float[] to) {
        float cosine = 0;
        for (int i = 0; i < width; i++) {
            cosine += values[at + i] * values[at + width + i];
        }
        float shortWay = cosine < 0 ? -1 : 1;
        if (Math.abs(cosine) > NEARLY_PARALLEL) {
            mix(at, 1 - t, shortWay * t, to);
        } else {
            double sine = Math.sqrt(1 - (double) cosine * cosine);
            double angle = angleOf(Math.abs(cosine), sine);
            mix(
                    at,
                    (float) (Math.sin((1 - t) * angle) / sine),
                    shortWay * (float) (Math.sin(t * angle) / sine),
                    to);
        }
    }

    /** Most keyframes are close together, where the series is exact and {@code acos} is slow. */
    private static double angleOf(double cosine, double sine) {
        double square = sine * sine;
        return sine < SMALL_SINE
                ? sine * (1 + square * (1 / 6.0 + square * (3 / 40.0 + square * 15 / 336)))
                : Math.acos(cosine);
    }

    private void mix(int at, float first, float second, float[] to) {
        for (int i = 0; i < width; i++) {
            to[i] = first * values[at + i] + second * values[at + width + i];
        }
    }
}
