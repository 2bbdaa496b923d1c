package dev.plinth.webspace.voxel;

import dev.plinth.webspace.document.Rgba;

/**
 * One entry of a grid's palette.
 *
 * @param id what the file's voxels call it
 * @param material its index among the grid's blocks
 */
record Paint(String id, Rgba color, int material) {
    /** A, B, and so on to Z; then Aa, Ba and onwards. */
    static String idOf(int number) {
        var id = new StringBuilder().append((char) ('A' + number % 26));
        for (int rest = number / 26; rest > 0; rest = (rest - 1) / 26) {
            id.append((char) ('a' + (rest - 1) % 26));
        }
        return id.toString();
    }
}
