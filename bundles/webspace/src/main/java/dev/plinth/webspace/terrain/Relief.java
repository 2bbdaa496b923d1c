package dev.plinth.webspace.terrain;

import dev.plinth.webspace.document.WorldSettings.Terrain;

/**
 * How high a world's ground is: columns of voxels, which repeat every 64 m. The figures here are
 * Webspace's, since documents store their objects' absolute heights. Thread-safe.
 */
public final class Relief {
    /** A voxel's side, in metres. */
    public static final float VOXEL = 0.125f;

    /** The height of the sea around islands, in metres. */
    public static final float SEA_LEVEL = 4.5f * VOXEL;

    /** Columns along a side of what repeats. */
    static final int PERIOD = 512;

    /** No column has more voxels. */
    static final int CEILING = 64;

    private static final int SHORE = 4;
    private static final int HILL_HEIGHT = 29;
    private static final double PLATEAU_STEP = 0.3;

    // The noise is sampled on a torus. A wider one gives more features in a period.
    private static final int LAND_TORUS = 256;
    private static final int PLATEAU_TORUS = 76;
    private static final int CAUSEWAY_TORUS = 128;

    // Columns by which the land's own noise is shifted, to give other shapes.
    private static final int PEAK_SHIFT = 168;
    private static final int CAUSEWAY_SHIFT = 102;

    private final Terrain terrain;
    private final SimplexNoise noise;
    private final float[] sines = new float[PERIOD];
    private final float[] cosines = new float[PERIOD];

    /** 0 until it is worked out. Threads that race write the same value. */
    private final byte[] known = new byte[PERIOD * PERIOD];

    public Relief(Terrain terrain, int seed) {
        this.terrain = terrain;
        noise = new SimplexNoise(seed);
        for (int i = 0; i < PERIOD; i++) {
            sines[i] = (float) StrictMath.sin(2 * Math.PI * i / PERIOD);
            cosines[i] = (float) StrictMath.cos(2 * Math.PI * i / PERIOD);
        }
    }

    public Terrain terrain() {
        return terrain;
    }

    /** The ground's height at a point of Plinth's space, in metres. */
    public float heightAt(double x, double z) {
        return VOXEL * voxels((int) Math.floor(x / VOXEL), (int) Math.floor(z / VOXEL));
    }

    /** How many voxels a column of Plinth's space has. */
    int voxels(int x, int z) {
        int index = (x & (PERIOD - 1)) * PERIOD + (z & (PERIOD - 1));
        if (known[index] == 0) {
            // A document's Z runs the other way.
            known[index] = (byte) Math.min((int) summit(x, -1 - z) + 1, CEILING);
        }
        return known[index];
    }

    /** Voxels are solid up to this height, which counts from the middle of the lowest. */
    private double summit(int x, int z) {
        return switch (terrain) {
            case FLAT, PLAINS -> SHORE + 1;
            case HILLS ->
                    (float) (SHORE + 1 + Math.min(2 * ridge(x, z, LAND_TORUS), 1) * HILL_HEIGHT);
            case ISLANDS -> island(x, z);
        };
    }

    /** Hills that plateaus cut off, with peaks on what is left, and causeways across it all. */
    private double island(int x, int z) {
        double hill = islandHill(x, z);
        double tableland = ridge(x, z, PLATEAU_TORUS);
        double plateau = Math.floor(tableland * (1 / PLATEAU_STEP)) * CEILING * PLATEAU_STEP;
        boolean cutOff = plateau < hill;
        double land = Math.min(Math.min(hill, plateau) + SHORE / 3.0, CEILING);
        double summit = land;
        if (!cutOff && hill > CEILING / 4.0) {
            double rise = islandHill(x + PEAK_SHIFT, z + PEAK_SHIFT) / (2 * CEILING) + 0.8;
            double peak = Math.min(StrictMath.pow(rise, 8), 3) * CEILING / 4;
            summit = Math.max(summit, peak);
        }
        if (ridge(2 * z, 2 * x, CAUSEWAY_TORUS) < 0.1) {
            double arch = Math.min(ridge(x + CAUSEWAY_SHIFT, z + CAUSEWAY_SHIFT, LAND_TORUS), 1);
            double deck = Math.max(arch * CEILING * 0.2, SHORE) + 3;
            double ramp = 0.66 * (cutOff ? tableland * CEILING : land);
            summit = Math.max(summit, Math.max(deck, ramp));
        }
        return summit;
    }

    private double islandHill(int x, int z) {
        return Math.min(2 * ridge(x, z, LAND_TORUS), 1) * CEILING;
    }

    private double ridge(int x, int z, int circumference) {
        double radius = circumference / (2 * Math.PI);
        int around = x & (PERIOD - 1);
        int through = z & (PERIOD - 1);
        return Math.abs(
                noise.at(
                        (float) (cosines[around] * radius),
                        (float) (cosines[through] * radius),
                        (float) (sines[around] * radius),
                        (float) (sines[through] * radius)));
    }
}
