package dev.plinth.comms;

import java.util.regex.Pattern;

/** Keeps what a peer or a server wrote from steering the terminal, or posing as another line. */
final class Printable {
    /** Zero-width joiners stay, for the sake of emoji. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\u200d]]");

    private Printable() {}

    static String line(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }
}
