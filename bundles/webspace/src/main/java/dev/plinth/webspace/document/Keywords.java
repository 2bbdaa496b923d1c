package dev.plinth.webspace.document;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Enums whose constants a document spells in lower case. */
public final class Keywords {
    private Keywords() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> Optional<E> find(Class<E> type, String word) {
        return Stream.of(type.getEnumConstants()).filter(each -> of(each).equals(word)).findFirst();
    }

    /** A field's constant. A word that is none gives the default and a warning. */
    static <E extends Enum<E>> E read(
            Fields fields, String field, E usual, Consumer<String> warnings) {
        Class<E> type = usual.getDeclaringClass();
        Optional<E> found = find(type, fields.keyword(field));
        if (found.isEmpty() && !fields.text(field).isEmpty()) {
            warnings.accept(
                    Complaint.about(
                            fields,
                            field,
                            "one of "
                                    + Stream.of(type.getEnumConstants())
                                            .map(Keywords::of)
                                            .collect(Collectors.joining(", "))));
        }
        return found.orElse(usual);
    }
}
