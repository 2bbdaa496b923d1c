package dev.plinth.api.text;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Changes letter case as JavaScript does, in time proportional to the text. Use it for text from a
 * scene, a peer or a server: {@link String}'s own methods take seconds over 10,000 of some letters.
 * Any thread.
 */
public final class Letters {
    /** Unicode's Case_Ignorable. */
    private static final String IGNORABLE =
            "[\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}'.:\\u00b7\\u0387\\u055f\\u05f4\\u2018\\u2019"
                    + "\\u2024\\u2027\\ufe13\\ufe52\\ufe55\\uff07\\uff0e\\uff1a]";

    private static final String CASED =
            "[\\p{IsLowercase}\\p{IsUppercase}\\p{IsTitlecase}&&[^" + IGNORABLE + "]]";
    private static final Pattern FINAL_SIGMA =
            Pattern.compile("(" + CASED + IGNORABLE + "*+)Σ(?!" + IGNORABLE + "*+" + CASED + ")");

    private Letters() {}

    /** In lower case. */
    public static String lower(String text) {
        String plain =
                text.indexOf('Σ') < 0
                        ? text
                        : FINAL_SIGMA.matcher(text).replaceAll("$1ς").replace('Σ', 'σ');
        return plain.replace("İ", "i\u0307").toLowerCase(Locale.ROOT);
    }

    /** In upper case. */
    public static String upper(String text) {
        return text.codePoints()
                .mapToObj(letter -> Character.toString(letter).toUpperCase(Locale.ROOT))
                .collect(Collectors.joining());
    }
}
