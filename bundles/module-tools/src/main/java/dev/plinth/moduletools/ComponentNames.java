package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * Finds the name under which the SDK gives a component a chosen id.
 *
 * <p>The SDK takes the CRC-32 of the name, padded with zeros to 128 bytes, adds 2048, and sends the
 * engine only ids up to 2048. The sum wraps, so some names give a low id. Flipping a bit of the
 * name always flips the same bits of the checksum, so a suffix can be solved for.
 */
final class ComponentNames {
    private static final int PADDED = 128;
    private static final int OFFSET = 2048;

    /** Octal, since the three low bits of such a digit may be set freely. */
    private static final int DIGITS = 16;

    private ComponentNames() {}

    /** Returns {@code STEM#DIGITS}. The stem is ASCII, and is cut if it leaves no room. */
    static String withId(String stem, int id) {
        String prefix = stem.substring(0, Math.min(stem.length(), PADDED - DIGITS - 1)) + "#";
        int plain = checksum(name(prefix, 0));
        // Gaussian elimination. Setting the bits of suffixes[row] flips those of flips[row].
        var flips = new int[Integer.SIZE];
        var suffixes = new long[Integer.SIZE];
        for (int bit = 0; bit < 3 * DIGITS; bit++) {
            long suffix = 1L << bit;
            int flip = checksum(name(prefix, suffix)) ^ plain;
            while (flip != 0) {
                int row = Integer.numberOfTrailingZeros(flip);
                if (flips[row] == 0) {
                    flips[row] = flip;
                    suffixes[row] = suffix;
                }
                flip ^= flips[row];
                suffix ^= suffixes[row];
            }
        }
        long suffix = 0;
        int missing = plain ^ (id - OFFSET);
        for (int row = 0; row < Integer.SIZE; row++) {
            if ((missing >>> row & 1) != 0) {
                missing ^= flips[row];
                suffix ^= suffixes[row];
            }
        }
        return name(prefix, suffix);
    }

    private static String name(String prefix, long suffix) {
        return prefix + ("%0" + DIGITS + "o").formatted(suffix);
    }

    private static int checksum(String name) {
        var crc = new CRC32();
        crc.update(Arrays.copyOf(name.getBytes(UTF_8), PADDED));
        return (int) crc.getValue();
    }
}
