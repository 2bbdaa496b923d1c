package dev.plinth.api.model;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector4f;

/**
 * The animated properties of a model's nodes, and the values that layers of clips give them. They
 * lie side by side in a few arrays, since each frame visits all of them in every model that plays.
 */
final class Mixer {
    private static final int PROPERTIES = ClipChannel.Property.values().length;
    private static final int ROTATION = 3;
    private static final int SCALE = 7;
    private static final int WEIGHTS = 10;

    /** Where each property of each node starts, and last where they end. */
    private final int[] starts;

    private final float[] rest;

    /** The result of the layers so far. */
    private final float[] values;

    private final float[] sums;
    private final float[] weights;
    private final float[] sample;

    /** The properties that the current layer has given a value. */
    private final int[] touched;

    private int touchedCount;

    /** Starts at rest. */
    Mixer(List<Model.Node> nodes) {
        starts = new int[PROPERTIES * nodes.size() + 1];
        rest = new float[nodes.stream().mapToInt(node -> WEIGHTS + node.weights().size()).sum()];
        var out = FloatBuffer.wrap(rest);
        int slot = 0;
        // In the order of ClipChannel.Property.
        for (Model.Node node : nodes) {
            starts[++slot] =
                    out.put(node.position().x())
                            .put(node.position().y())
                            .put(node.position().z())
                            .position();
            starts[++slot] =
                    out.put(node.rotation().x())
                            .put(node.rotation().y())
                            .put(node.rotation().z())
                            .put(node.rotation().w())
                            .position();
            starts[++slot] =
                    out.put(node.scale().x())
                            .put(node.scale().y())
                            .put(node.scale().z())
                            .position();
            node.weights().forEach(out::put);
            starts[++slot] = out.position();
        }
        values = rest.clone();
        sums = new float[rest.length];
        weights = new float[slot];
        touched = new int[slot];
        sample =
                new float
                        [nodes.stream()
                                .mapToInt(node -> node.weights().size())
                                .reduce(4, Math::max)];
    }

    void reset() {
        System.arraycopy(rest, 0, values, 0, rest.length);
    }

    /** The short way for a clip that plays alone, at full weight. */
    void set(ClipChannel channel, float seconds) {
        int slot = slotOf(channel.node(), channel.property());
        int start = starts[slot];
        channel.sample(seconds, sample);
        float length =
                isRotation(slot) ? Vector4f.length(sample[0], sample[1], sample[2], sample[3]) : 1;
        for (int i = start; i < starts[slot + 1]; i++) {
            values[i] = length > 0 ? sample[i - start] / length : rest[i];
        }
    }

    /** Adds a channel's value to the current layer. The share is above 0. */
    void add(ClipChannel channel, float seconds, float share) {
        int slot = slotOf(channel.node(), channel.property());
        channel.sample(seconds, sample);
        if (weights[slot] == 0) {
            touched[touchedCount++] = slot;
        }
        accumulate(slot, sample, 0, share);
        weights[slot] += share;
    }

    /** Makes up a weight under 1 from the layers below, and scales down one over 1. */
    void finishLayer() {
        while (touchedCount > 0) {
            int slot = touched[--touchedCount];
            int start = starts[slot];
            if (weights[slot] < 1) {
                accumulate(slot, values, start, 1 - weights[slot]);
            }
            float divisor =
                    isRotation(slot)
                            ? (float) Math.sqrt(dotWithSum(start, sums, start))
                            : Math.max(weights[slot], 1);
            for (int i = start; i < starts[slot + 1]; i++) {
                values[i] = divisor > 0 ? sums[i] / divisor : rest[i];
                sums[i] = 0;
            }
            weights[slot] = 0;
        }
    }

    /** From a node to its parent. */
    Matrix4x3f local(int node, Matrix4x3f into) {
        int at = starts[PROPERTIES * node];
        return into.translationRotateScale(
                values[at],
                values[at + 1],
                values[at + 2],
                values[at + ROTATION],
                values[at + ROTATION + 1],
                values[at + ROTATION + 2],
                values[at + ROTATION + 3],
                values[at + SCALE],
                values[at + SCALE + 1],
                values[at + SCALE + 2]);
    }

    /** A view, which follows the mixing. */
    FloatBuffer morphWeights(int node) {
        int slot = slotOf(node, ClipChannel.Property.WEIGHTS);
        return FloatBuffer.wrap(values)
                .slice(starts[slot], starts[slot + 1] - starts[slot])
                .asReadOnlyBuffer();
    }

    private void accumulate(int slot, float[] from, int at, float share) {
        int start = starts[slot];
        // A quaternion and its negative are one rotation, and would cancel out.
        float signed = isRotation(slot) && dotWithSum(start, from, at) < 0 ? -share : share;
        for (int i = 0; i < starts[slot + 1] - start; i++) {
            sums[start + i] += signed * from[at + i];
        }
    }

    private float dotWithSum(int start, float[] other, int at) {
        return sums[start] * other[at]
                + sums[start + 1] * other[at + 1]
                + sums[start + 2] * other[at + 2]
                + sums[start + 3] * other[at + 3];
    }

    private static boolean isRotation(int slot) {
        return slot % PROPERTIES == slotOf(0, ClipChannel.Property.ROTATION);
    }

    @SuppressWarnings("EnumOrdinal")
    private static int slotOf(int node, ClipChannel.Property property) {
        return node * PROPERTIES + property.ordinal();
    }
}
