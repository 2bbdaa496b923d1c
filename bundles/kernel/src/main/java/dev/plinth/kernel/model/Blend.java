package dev.plinth.kernel.model;

/** One animated property of one node, and the values that a layer's clips give it. */
final class Blend {
    private static final int QUATERNION = 4;

    /** The result of the layers so far. */
    final float[] value;

    private final float[] rest;
    private final float[] sum;
    private final boolean rotation;
    private float weight;

    Blend(float[] rest, boolean rotation) {
        this.rest = rest;
        this.rotation = rotation;
        value = rest.clone();
        sum = new float[rest.length];
    }

    void reset() {
        System.arraycopy(rest, 0, value, 0, rest.length);
    }

    /** Returns whether this is the layer's first value. */
    boolean add(float[] sample, float share) {
        boolean first = weight == 0;
        accumulate(sample, share);
        weight += share;
        return first;
    }

    /** Makes up a weight under 1 from the layers below, and scales down one over 1. */
    void finishLayer() {
        if (weight < 1) {
            accumulate(value, 1 - weight);
        }
        float divisor = rotation ? (float) Math.sqrt(dot(sum, sum)) : Math.max(weight, 1);
        for (int i = 0; i < value.length; i++) {
            value[i] = divisor > 0 ? sum[i] / divisor : rest[i];
            sum[i] = 0;
        }
        weight = 0;
    }

    private void accumulate(float[] sample, float share) {
        // A quaternion and its negative are one rotation, and would cancel out.
        float signed = rotation && dot(sum, sample) < 0 ? -share : share;
        for (int i = 0; i < sum.length; i++) {
            sum[i] += signed * sample[i];
        }
    }

    private static float dot(float[] a, float[] b) {
        float dot = 0;
        for (int i = 0; i < QUATERNION; i++) {
            dot += a[i] * b[i];
        }
        return dot;
    }
}
