package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Keywords;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.share.Emojis;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Vector3f;

/** Reads what follows a command. Each method refuses with a message that says what it wanted. */
public final class Words {
    private static final float LARGEST = 10_000;

    private Words() {}

    /** The first word in lower case, and the rest. */
    public static List<String> split(String text) {
        String[] parts = text.strip().split("\\s+", 2);
        return List.of(parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
    }

    public static <E extends Enum<E>> E oneOf(Class<E> type, String word) {
        return oneOf(List.of(type.getEnumConstants()), Keywords::of, word);
    }

    public static <T> T oneOf(List<T> choices, Function<T, String> name, String word) {
        return choices.stream()
                .filter(choice -> name.apply(choice).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(
                        () ->
                                expected(
                                        "one of "
                                                + choices.stream()
                                                        .map(name)
                                                        .collect(Collectors.joining(", ")),
                                        word));
    }

    public static Rgba color(String text) {
        return Rgba.parse(text)
                .orElseThrow(() -> expected("a colour, such as teal or #33aaff", text));
    }

    public static String emoji(String text) {
        return Emojis.find(text)
                .orElseThrow(() -> expected("an emoji or its name, such as cactus", text));
    }

    public static float number(String text, float least, float most) {
        float number =
                text.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)") ? Float.parseFloat(text) : Float.NaN;
        if (!(number >= least && number <= most)) {
            throw expected("a number from " + plain(least) + " to " + plain(most), text);
        }
        return number;
    }

    public static Vector3f point(String text) {
        String[] parts = text.split("[\\s,]+", -1);
        if (parts.length != 3) {
            throw expected("x,y,z in metres, such as 1,0,-2.5", text);
        }
        return new Vector3f(
                number(parts[0], -LARGEST, LARGEST),
                number(parts[1], -LARGEST, LARGEST),
                number(parts[2], -LARGEST, LARGEST));
    }

    public static String plain(float number) {
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static Refusal expected(String wanted, String text) {
        return new Refusal(
                "Expected " + wanted + (text.isEmpty() ? "" : ", not " + Complaint.quote(text)));
    }
}
