package dev.plinth.host.text;

import java.util.regex.Pattern;

/** Makes a server's or a scene's words safe for a terminal and an event stream. */
public final class Clean {
    /** Controls, line separators, halves of a character, and what reverses the text's direction. */
    private static final String UNSAFE =
            "[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069]";

    private static final Pattern IN_LINE = Pattern.compile(UNSAFE);
    private static final Pattern IN_TEXT = Pattern.compile("[" + UNSAFE + "&&[^\n\t]]");
    private static final Pattern ROOM_TOKEN = Pattern.compile("(?i)(access_token=)[^&\\s\"]+");

    private Clean() {}

    /** One line of at most this many characters. */
    public static String line(String text, int limit) {
        return cleaned(text, IN_LINE, limit);
    }

    /** The same, but it keeps its line feeds and tabs. */
    public static String text(String text, int limit) {
        return cleaned(text, IN_TEXT, limit);
    }

    private static String cleaned(String text, Pattern unsafe, int limit) {
        String kept =
                unsafe.matcher(text.substring(0, Math.min(text.length(), limit))).replaceAll("");
        return ROOM_TOKEN.matcher(kept).replaceAll("$1redacted");
    }
}
