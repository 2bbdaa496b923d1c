package dev.plinth.webspace.document;

import java.util.stream.IntStream;

/**
 * A cell of a voxel model, along its file's axes. It counts from the grid's centre (an index less
 * half the size), so that it stays the same cell as the grid grows.
 */
public record VoxelCell(int x, int y, int z) {
    /** The most cells along a side. */
    public static final int MAX_SIDE = 128;

    /** Whether a grid can grow to hold it. */
    public boolean fits() {
        return IntStream.of(x, y, z).allMatch(at -> at >= -MAX_SIDE / 2 && at < MAX_SIDE / 2);
    }
}
