package dev.plinth.text;

import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads TextMesh Pro's rich-text tags, which scenes are written for. Any other {@code <} is text.
 */
final class Markup {
    private static final Pattern TAG =
            Pattern.compile(
                    "<(/?)(?:(#\\p{XDigit}{3,8})|([a-zA-Z][a-zA-Z-]{0,15})(?:[= ]([^<>\\n]{0,128}))?/?)>");
    private static final String END_OF_NOPARSE = "</noparse>";
    private static final float SMALL_CAPS = 0.8f;

    private final String source;
    private final StyledText text;
    private final OpenTags open;
    private Look look;
    private boolean literal;

    private Markup(String source, TextStyle style, TextBox box) {
        this.source = source;
        text = new StyledText(style.font());
        open = new OpenTags(style, box);
        look = open.look(1);
    }

    static StyledText read(String source, TextStyle style, TextBox box) {
        var markup = new Markup(source, style, box);
        Matcher tag = TAG.matcher(source);
        for (int at = 0; at < source.length(); ) {
            boolean obeyed =
                    box.markup()
                            && source.charAt(at) == '<'
                            && tag.region(at, source.length()).lookingAt()
                            && markup.obey(tag);
            at = obeyed ? tag.end() : markup.addCharacter(at);
        }
        markup.text.finish(markup.look, source.length());
        return markup.text;
    }

    /** Returns the index after it. */
    private int addCharacter(int at) {
        char character = source.charAt(at);
        int end = source.startsWith("\r\n", at) ? at + 2 : at + 1;
        switch (character) {
            case '\r', '\u000b', '\u0085', '\u2028', '\u2029' -> text.add('\n', look, at, end);
            default -> {
                char cased = open.cased(character);
                boolean small = cased != character && open.smallCaps();
                text.add(cased, small ? open.look(SMALL_CAPS) : look, at, end);
            }
        }
        return end;
    }

    /** Returns whether it was a tag that is known and well formed. */
    private boolean obey(Matcher tag) {
        if (literal) {
            literal = !tag.group().equalsIgnoreCase(END_OF_NOPARSE);
            return !literal;
        }
        boolean closing = !tag.group(1).isEmpty();
        String name = tag.group(2) != null ? "color" : tag.group(3).toLowerCase(Locale.ROOT);
        String value =
                Objects.requireNonNullElse(
                                tag.group(2), Objects.requireNonNullElse(tag.group(4), ""))
                        .replaceAll("[\"']", "")
                        .strip()
                        .toLowerCase(Locale.ROOT);
        switch (name) {
            case "noparse" -> literal = !closing;
            case "br" -> text.add('\n', look, tag.start(), tag.end());
            case "nbsp" -> text.add('\u00a0', look, tag.start(), tag.end());
            case "zwsp" -> text.add('\u200b', look, tag.start(), tag.end());
            case "space" -> {
                if (!open.begin("cspace", value)) {
                    return false;
                }
                text.add('\u200b', open.look(1), tag.start(), tag.end());
                open.end("cspace");
            }
            default -> {
                if (!(closing ? open.end(name) : open.begin(name, value))) {
                    return false;
                }
                look = open.look(1);
            }
        }
        return true;
    }
}
