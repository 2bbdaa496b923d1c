package dev.plinth.api.text;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;

/**
 * Makes untrusted text safe to show: it can neither start a line nor drive a terminal. Any thread.
 */
public final class Printable {
    private Printable() {}

    /** Spells out control characters, line breaks among them. What remains is also legal in XML. */
    public static String line(String text) {
        var safe = new StringBuilder(text.length());
        text.codePoints()
                .forEach(
                        character -> {
                            if (isUnsafe(character)) {
                                safe.append("\\u")
                                        .append(HexFormat.of().toHexDigits((char) character));
                            } else {
                                safe.appendCodePoint(character);
                            }
                        });
        return safe.toString();
    }

    /** The text's lines, each made safe and prefixed. */
    public static String lines(String prefix, String text) {
        return Arrays.stream(text.split("\r?\n"))
                .map(Printable::line)
                .collect(Collectors.joining("\n" + prefix, prefix, ""));
    }

    private static boolean isUnsafe(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL -> character != '\t';
            case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR, Character.SURROGATE ->
                    true;
            default -> reordersText(character) || character == 0xFFFE || character == 0xFFFF;
        };
    }

    private static boolean reordersText(int character) {
        return (character >= 0x202A && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }
}
