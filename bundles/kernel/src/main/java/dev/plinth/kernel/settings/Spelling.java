package dev.plinth.kernel.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a user probably meant. */
public final class Spelling {
    private static final int MOST_SLIPS = 2;

    private Spelling() {}

    /**
     * The known name that differs by a slip or two of the finger, or only in its punctuation, or by
     * having lost its start.
     */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String bare = letters(typed);
        return known.stream()
                .filter(
                        name ->
                                slips(bare, letters(name))
                                                <= Math.min(MOST_SLIPS, bare.length() / 3)
                                        || name.endsWith("." + typed))
                .min(
                        Comparator.<String>comparingInt(name -> slips(bare, letters(name)))
                                .thenComparing(Comparator.naturalOrder()));
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[._ -]", "");
    }

    /** Levenshtein's distance, or any larger number once that is too far to matter. */
    private static int slips(String a, String b) {
        if (Math.abs(a.length() - b.length()) > MOST_SLIPS) {
            return Integer.MAX_VALUE;
        }
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[b.length()];
    }
}
