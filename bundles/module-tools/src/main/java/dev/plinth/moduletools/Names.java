package dev.plinth.moduletools;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * What a new module is called.
 *
 * @param type such as {@code HighScore}
 * @param javaPackage also the bundle's symbolic name
 */
record Names(String type, String javaPackage) {
    private static final int LONGEST = 64;

    /** Takes words as a folder's name has them: {@code high-score}, {@code High Score}. */
    static Names of(String words, @Nullable String javaPackage) throws ToolException {
        String type =
                Stream.of(words.split("[-_. ]+", -1))
                        .filter(word -> !word.isEmpty())
                        .map(
                                word ->
                                        word.substring(0, 1).toUpperCase(Locale.ROOT)
                                                + word.substring(1))
                        .collect(Collectors.joining());
        if (!type.matches("[A-Z][A-Za-z0-9]*") || type.length() > LONGEST) {
            throw new ToolException(
                    "\"%s\" cannot name a module. Give --name up to %d ASCII letters and digits, a letter first."
                            .formatted(words, LONGEST));
        }
        if (javaPackage == null) {
            String last = type.toLowerCase(Locale.ROOT);
            return new Names(
                    type, "com.example." + last + (SourceVersion.isKeyword(last) ? "module" : ""));
        }
        if (!SourceVersion.isName(javaPackage) || !javaPackage.matches("\\w+(\\.\\w+)+")) {
            throw new ToolException(
                    "--package takes a name such as org.acme.greeter, not \"" + javaPackage + "\"");
        }
        if (javaPackage.matches("(java|dev\\.plinth|decentraland)(\\..*)?")) {
            throw new ToolException(
                    "The package "
                            + javaPackage
                            + " belongs to the engine. Choose one of your own.");
        }
        return new Names(type, javaPackage);
    }

    /** Such as {@code high-score}. */
    String dashed() {
        return type.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }
}
