package dev.plinth.webspace.document;

import dev.plinth.api.engine.Failures;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Words messages that quote a document, a player or a failure. */
public final class Complaint {
    private static final int LONGEST = 60;

    private Complaint() {}

    /** Untrusted text, cut short and on one line. */
    public static String quote(String text) {
        String cut = text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
        return '"' + cut.replaceAll("[\\p{Cc}\\p{Cf}]", " ") + '"';
    }

    /** Why work failed, for the user. The file system's own messages are only a path. */
    public static String reason(Throwable failure) {
        Throwable cause = Failures.unwrap(failure);
        return switch (cause) {
            case NoSuchFileException _ -> "there is no such file";
            case AccessDeniedException _ -> "permission is denied";
            default -> Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        };
    }

    static String about(Fields fields, String field, String wanted) {
        String name = field.replace(Fields.STYLE, "").replace(Fields.ATTRIBUTE, "");
        return name + " is " + quote(fields.text(field)) + ", which is not " + wanted;
    }

    static Rgba color(Fields fields, String field, Rgba usual, Consumer<String> warnings) {
        Optional<Rgba> color = Rgba.parse(fields.text(field));
        if (color.isEmpty() && !fields.text(field).isEmpty()) {
            warnings.accept(about(fields, field, "a colour"));
        }
        return color.orElse(usual);
    }

    static double number(Fields fields, String field, double usual, Consumer<String> warnings) {
        Optional<Quantity> number = Quantity.parse(fields.text(field));
        if (number.isEmpty() && !fields.text(field).isEmpty()) {
            warnings.accept(about(fields, field, "a number"));
        }
        return number.map(Quantity::number).orElse(usual);
    }
}
