package dev.plinth.text;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.DistanceField;

/**
 * Makes a distance field from a finer picture of a glyph's coverage. Unlike distances to its
 * curves, this is not misled by contours that overlap, which many fonts have.
 */
final class DistanceTransform {
    /** Pixels along a texel's side. Odd, so that a texel's centre is a pixel's. */
    static final int FINENESS = 3;

    private static final int FULL = 255;

    private DistanceTransform() {}

    static DistanceField of(byte[] coverage, Size size, int spread) {
        int width = size.width() * FINENESS;
        int reach = spread * FINENESS;
        var toInk = new Side(coverage, width, 0, reach);
        var toPaper = new Side(coverage, width, FULL, reach);
        byte[] texels = new byte[size.width() * size.height()];
        for (int row = 0; row < size.height(); row++) {
            int y = row * FINENESS + FINENESS / 2;
            toInk.scanColumns(y);
            toPaper.scanColumns(y);
            for (int column = 0; column < size.width(); column++) {
                int x = column * FINENESS + FINENESS / 2;
                boolean inside = Byte.toUnsignedInt(coverage[y * width + x]) > FULL / 2;
                float depth = inside ? toPaper.distance(x) : -toInk.distance(x);
                texels[row * size.width() + column] =
                        (byte) Math.clamp(Math.round(FULL * (0.5f + depth / (2 * reach))), 0, FULL);
            }
        }
        return new DistanceField(size, spread, ByteString.copyFrom(texels));
    }

    /** Finds the nearest pixels that are not wholly of one value. */
    private static final class Side {
        /** A pixel that an edge only grazes would put that edge too near along a diagonal. */
        private static final int GRAZED = 24;

        private final byte[] coverage;
        private final int width;
        private final int own;
        private final int reach;

        /**
         * For each column, the squared way to its nearest such pixel, and the edge's way past that.
         */
        private final int[] squared;

        private final float[] beyond;

        Side(byte[] coverage, int width, int own, int reach) {
            this.coverage = coverage;
            this.width = width;
            this.own = own;
            this.reach = reach;
            squared = new int[width];
            beyond = new float[width];
        }

        void scanColumns(int y) {
            for (int x = 0; x < width; x++) {
                int step = 0;
                int other = otherness(x, y);
                while (other < GRAZED && step <= reach) {
                    step++;
                    other = Math.max(otherness(x, y - step), otherness(x, y + step));
                }
                squared[x] = step * step;
                beyond[x] = 0.5f - (float) other / FULL;
            }
        }

        float distance(int x) {
            float nearest = reach;
            for (int step = 0; step - 1 < nearest; step++) {
                nearest =
                        Math.min(
                                nearest,
                                Math.min(through(x - step, step), through(x + step, step)));
            }
            return nearest;
        }

        private float through(int column, int step) {
            return column < 0 || column >= width
                    ? reach
                    : (float) Math.sqrt(squared[column] + step * step) + beyond[column];
        }

        private int otherness(int x, int y) {
            int at = y * width + x;
            return y < 0 || at >= coverage.length
                    ? 0
                    : Math.abs(Byte.toUnsignedInt(coverage[at]) - own);
        }
    }
}
