package dev.plinth.text;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.text.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses a face for each character: the family's, another shipped one, or one of the system's. */
final class Fonts implements AutoCloseable {
    private static final int TEXT_SELECTOR = 0xfe0e;
    private static final int EMOJI_SELECTOR = 0xfe0f;
    private static final int KEYCAP = 0x20e3;
    private static final String REGULAR = "400Regular";
    private static final String BOLD = "700Bold";
    private static final Family INTER = new Family("inter", "Inter");
    private static final Family SERIF = new Family("noto-serif", "NotoSerif");
    private static final Family MONO = new Family("jetbrains-mono", "JetBrainsMono");
    private static final Family EMOJI = new Family("noto-color-emoji", "NotoColorEmoji");
    private static final Map<Character.UnicodeScript, Family> SCRIPTS =
            Map.of(
                    Character.UnicodeScript.ARABIC,
                            new Family("noto-sans-arabic", "NotoSansArabic"),
                    Character.UnicodeScript.DEVANAGARI,
                            new Family("noto-sans-devanagari", "NotoSansDevanagari"),
                    Character.UnicodeScript.HEBREW,
                            new Family("noto-sans-hebrew", "NotoSansHebrew"),
                    Character.UnicodeScript.THAI, new Family("noto-sans-thai", "NotoSansThai"));

    private final SystemFonts system;
    private final Map<Cut, Face> shipped = new HashMap<>();

    private record Family(String folder, String name) {}

    private record Cut(Family family, String weight, boolean italic) {}

    Fonts(SystemFonts system) {
        this.system = system;
    }

    Face primary(TextStyle.Font font, boolean bold, boolean italic) {
        return switch (font) {
            case SANS -> shipped(INTER, bold ? BOLD : REGULAR, italic);
            case SIGN -> shipped(INTER, bold ? "800ExtraBold" : "600SemiBold", italic);
            case SERIF -> shipped(SERIF, bold ? BOLD : REGULAR, italic);
            case MONO -> shipped(MONO, bold ? BOLD : REGULAR, italic);
        };
    }

    /**
     * The face for what a reader takes for one character. If none has it, the family's own, which
     * then draws its box.
     *
     * @param script that of the surrounding text, whose face draws its punctuation too
     */
    Face choose(String grapheme, Character.UnicodeScript script, TextStyle.Font font, Look look) {
        int first = grapheme.codePointAt(0);
        if (asksForEmoji(grapheme) && emoji().has(first)) {
            return emoji();
        }
        Face primary = primary(font, look.bold(), look.italic());
        if (primary.has(first)
                || Character.getType(first) == Character.FORMAT
                || Character.isISOControl(first)) {
            return primary;
        }
        Stream<Family> others =
                Stream.of(SCRIPTS.get(script), INTER, SERIF, MONO).filter(Objects::nonNull);
        return others.map(
                        family ->
                                shipped(family, look.bold() ? BOLD : REGULAR, false)
                                        .imitating(false, look.italic()))
                .filter(face -> face.has(first))
                .findFirst()
                .or(
                        () ->
                                Character.isEmoji(first)
                                        ? Optional.of(emoji()).filter(face -> face.has(first))
                                        : Optional.empty())
                .or(
                        () ->
                                system.find(first)
                                        .map(face -> face.imitating(look.bold(), look.italic())))
                .orElse(primary);
    }

    private static boolean asksForEmoji(String grapheme) {
        int first = grapheme.codePointAt(0);
        return Character.isEmoji(first)
                && grapheme.indexOf(TEXT_SELECTOR) < 0
                && grapheme.codePoints()
                        .anyMatch(
                                each ->
                                        Character.isEmojiPresentation(each)
                                                || each == EMOJI_SELECTOR
                                                || each == KEYCAP);
    }

    private Face emoji() {
        return shipped(EMOJI, REGULAR, false);
    }

    private Face shipped(Family family, String weight, boolean italic) {
        return shipped.computeIfAbsent(new Cut(family, weight, italic), Fonts::load);
    }

    private static Face load(Cut cut) {
        String style = cut.weight() + (cut.italic() ? "_Italic" : "");
        String name =
                "/fonts/%s/%s/%s_%s.ttf"
                        .formatted(cut.family().folder(), style, cut.family().name(), style);
        try (InputStream file = Fonts.class.getResourceAsStream(name)) {
            return Face.of(
                    requireNonNull(file, () -> "the bundle was built without " + name)
                            .readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        shipped.values().forEach(Face::close);
        system.close();
    }
}
