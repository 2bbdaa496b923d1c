package dev.plinth.avatars.rig;

/** A smooth curve through rows of numbers (Catmull-Rom). */
public final class Spline {
    private Spline() {}

    /** From the first row at 0 to the last at 1. */
    public static double[] open(double[][] rows, double share) {
        return at(rows, share * (rows.length - 1), false);
    }

    /** Returns to the first row at each whole number. */
    public static double[] closed(double[][] rows, double share) {
        return at(rows, share * rows.length, true);
    }

    private static double[] at(double[][] rows, double index, boolean closed) {
        int first = (int) Math.floor(index) - 1;
        double t = index - Math.floor(index);
        double[] weights = {
            t * (t * (2 - t) - 1),
            t * t * (3 * t - 5) + 2,
            t * (t * (4 - 3 * t) + 1),
            t * t * (t - 1)
        };
        double[] values = new double[rows[0].length];
        for (int i = 0; i < weights.length; i++) {
            double[] row =
                    rows[
                            closed
                                    ? Math.floorMod(first + i, rows.length)
                                    : Math.clamp(first + i, 0, rows.length - 1)];
            for (int column = 0; column < values.length; column++) {
                values[column] += weights[i] * row[column] / 2;
            }
        }
        return values;
    }
}
