package dev.plinth.webspace.terrain;

import dev.plinth.api.render.Mesh;
import java.util.ArrayList;
import java.util.List;

/**
 * A square of ground, from its corner with the least X and Z. Immutable.
 *
 * @param near shows every voxel
 * @param middle a smooth likeness
 * @param far a rough one
 * @param floor what is walked on; smooth, so that steps do not shake the player
 */
public record Tile(Mesh near, Mesh middle, Mesh far, Mesh floor) {
    public static final int METRES = 16;

    /** Columns along a side. */
    static final int COLUMNS = (int) (METRES / Relief.VOXEL);

    /** Tiles along a side of what repeats. */
    private static final int PERIOD = Relief.PERIOD / COLUMNS;

    /** Makes every different tile. Any thread; it takes a while. */
    public static List<Tile> all(Relief relief, Shades shades) {
        var tiles = new ArrayList<Tile>();
        for (int index = 0; index < PERIOD * PERIOD; index++) {
            tiles.add(
                    new TileMesher(
                                    relief,
                                    shades,
                                    index / PERIOD * COLUMNS,
                                    index % PERIOD * COLUMNS)
                            .tile());
        }
        return List.copyOf(tiles);
    }

    /** Which of {@link #all} lies so many tiles from the origin. */
    public static int indexAt(int x, int z) {
        return Math.floorMod(x, PERIOD) * PERIOD + Math.floorMod(z, PERIOD);
    }
}
