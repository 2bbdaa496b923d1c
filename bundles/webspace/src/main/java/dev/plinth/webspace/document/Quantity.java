package dev.plinth.webspace.document;

import dev.plinth.api.text.Letters;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A finite CSS number, and its unit in lower case. */
record Quantity(double number, String unit) {
    private static final Pattern FORM =
            Pattern.compile("([+-]?(?:\\d++(?:\\.\\d*+)?|\\.\\d++)(?:e[+-]?\\d++)?)([a-z%]*+)");

    static Optional<Quantity> parse(String css) {
        Matcher form = FORM.matcher(Letters.lower(css.strip()));
        if (!form.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Quantity(Double.parseDouble(form.group(1)), form.group(2)))
                .filter(quantity -> Double.isFinite(quantity.number));
    }

    /** Any unit but {@code rad} and {@code deg} gives 0. */
    double radians() {
        return switch (unit) {
            case "rad" -> number;
            case "deg" -> Math.toRadians(number);
            default -> 0;
        };
    }
}
