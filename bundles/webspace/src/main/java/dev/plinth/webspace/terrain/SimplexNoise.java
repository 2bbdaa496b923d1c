package dev.plinth.webspace.terrain;

import java.util.Arrays;

/**
 * Simplex noise in four dimensions. Its seeding, hashing, precision and faults give the values of
 * the build of FastNoise that Webspace's relief is made of. Immutable.
 */
final class SimplexNoise {
    private static final float FREQUENCY = 0.01f;
    private static final float SKEW = ((float) Math.sqrt(5) - 1) / 4;

    /** Ten times what the method calls for. Few corners are then in reach, and the land is low. */
    private static final float UNSKEW = (5 - (float) Math.sqrt(5)) / 2;

    private static final int AXES = 4;
    private static final int PERIOD = 256;

    /** Twice over, so that a hash can be added to an index. */
    private final int[] shuffled = new int[2 * PERIOD];

    SimplexNoise(int seed) {
        Arrays.setAll(shuffled, index -> index < PERIOD ? index : 0);
        var random = new Twister(seed);
        for (int i = 0; i < PERIOD; i++) {
            // The range is one too long, so some values come twice.
            int other = i + random.upTo(PERIOD - i);
            int moved = shuffled[i];
            shuffled[i] = shuffled[other];
            shuffled[i + PERIOD] = shuffled[i];
            shuffled[other] = moved;
        }
    }

    /** The Mersenne Twister, as C++ has it in {@code mt19937}. */
    private static final class Twister {
        private final int[] state = new int[624];
        private int at;

        Twister(int seed) {
            state[0] = seed;
            for (int i = 1; i < state.length; i++) {
                state[i] = 1812433253 * (state[i - 1] ^ (state[i - 1] >>> 30)) + i;
            }
        }

        /** Draws as LLVM's {@code uniform_int_distribution} does: low bits, until they fit. */
        int upTo(int most) {
            int draw;
            do {
                draw = next() & (-1 >>> Integer.numberOfLeadingZeros(most));
            } while (draw > most);
            return draw;
        }

        private int next() {
            int following = (at + 1) % state.length;
            int joined = (state[at] & Integer.MIN_VALUE) | (state[following] & Integer.MAX_VALUE);
            state[at] =
                    state[(at + 397) % state.length] ^ (joined >>> 1) ^ ((joined & 1) * 0x9908b0df);
            int draw = state[at] ^ (state[at] >>> 11);
            at = following;
            draw ^= (draw << 7) & 0x9d2c5680;
            draw ^= (draw << 15) & 0xefc60000;
            return draw ^ (draw >>> 18);
        }
    }

    /** Within -1 and 1, and mostly near 0. */
    float at(float x, float y, float z, float w) {
        float[] offset = {x * FREQUENCY, y * FREQUENCY, z * FREQUENCY, w * FREQUENCY};
        float skew = (offset[0] + offset[1] + offset[2] + offset[3]) * SKEW;
        int[] cell = new int[AXES];
        for (int axis = 0; axis < AXES; axis++) {
            cell[axis] = (int) Math.floor(offset[axis] + skew);
        }
        float unskew = (float) (cell[0] + cell[1] + cell[2] + cell[3]) * UNSKEW;
        // The simplex's corners are reached by a step along each axis, the farthest first.
        int[] rank = new int[AXES];
        for (int axis = 0; axis < AXES; axis++) {
            offset[axis] -= (float) cell[axis] - unskew;
            for (int earlier = 0; earlier < axis; earlier++) {
                rank[offset[earlier] > offset[axis] ? earlier : axis]++;
            }
        }
        float sum = 0;
        float[] fromCorner = new float[AXES];
        for (int corner = 0; corner <= AXES; corner++) {
            int hash = 0;
            for (int axis = AXES - 1; axis >= 0; axis--) {
                int step = rank[axis] >= AXES - corner ? 1 : 0;
                fromCorner[axis] = offset[axis] - (float) step + (float) corner * UNSKEW;
                hash = shuffled[((cell[axis] + step) & (PERIOD - 1)) + hash];
            }
            sum += pull(hash, fromCorner);
        }
        return 27 * sum;
    }

    /**
     * A corner's gradient is 0 along the axis in the hash's bits 3 and 4, and signed by the rest.
     */
    private static float pull(int hash, float[] offset) {
        int level = (hash >> 3) & 3;
        int signBit = 4;
        float nearness = 0.6f;
        float slope = 0;
        for (int axis = 0; axis < AXES; axis++) {
            nearness -= offset[axis] * offset[axis];
            if (axis != level) {
                slope += (hash & signBit) == 0 ? offset[axis] : -offset[axis];
                signBit >>= 1;
            }
        }
        float squared = nearness * nearness;
        return nearness < 0 ? 0 : squared * squared * slope;
    }
}
