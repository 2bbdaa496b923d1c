package dev.plinth.webspace.document;

import dev.plinth.api.text.Letters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of a {@code style} attribute, which can be read and changed a property at a time. */
public record InlineStyle(String text) {
    private static final Pattern IMPORTANT = Pattern.compile("(?i)!\\s*important$");

    /** {@code start} and {@code end} take in the space before it and its semicolon. */
    private record Declaration(String name, String value, int start, int valueStart, int end) {}

    /** Each property's last value, by its name in lower case. */
    public Map<String, String> properties() {
        var properties = new LinkedHashMap<String, String>();
        declarations().forEach(each -> properties.put(each.name, each.value));
        return properties;
    }

    /** Sets a property, or removes it if the value is null. The rest keeps its spelling. */
    public InlineStyle with(String name, @Nullable String value) {
        List<Declaration> found =
                declarations().stream().filter(each -> each.name.equals(name)).toList();
        var changed = new StringBuilder(text);
        if (value == null) {
            found.reversed().forEach(each -> changed.delete(each.start, each.end));
        } else if (found.isEmpty()) {
            String before = text.stripTrailing();
            String joint = before.isEmpty() ? "" : before.endsWith(";") ? " " : "; ";
            changed.insert(before.length(), joint + name + ": " + value + ";");
        } else {
            Declaration last = found.getLast();
            changed.replace(last.valueStart, last.valueStart + last.value.length(), value);
        }
        var result = new InlineStyle(changed.toString());
        // A quote, bracket or comment that is left open swallows what comes after it.
        return value == null || value.equals(result.properties().get(name))
                ? result
                : new InlineStyle(name + ": " + value + "; " + with(name, null).text);
    }

    private List<Declaration> declarations() {
        String plain = withoutComments();
        var found = new ArrayList<Declaration>();
        int start = 0;
        int depth = 0;
        char quote = 0;
        for (int at = 0; at <= plain.length(); at++) {
            char c = at < plain.length() ? plain.charAt(at) : 0;
            if (at == plain.length() || (c == ';' && depth == 0 && quote == 0)) {
                declaration(plain, start, at).ifPresent(found::add);
                start = at + 1;
            } else if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(' || (c == ')' && depth > 0)) {
                depth += c == '(' ? 1 : -1;
            }
        }
        return found;
    }

    private static Optional<Declaration> declaration(String plain, int start, int end) {
        String whole = plain.substring(start, end);
        int colon = whole.indexOf(':');
        if (colon < 0) {
            return Optional.empty();
        }
        String rest = whole.substring(colon + 1).stripLeading();
        return Optional.of(
                new Declaration(
                        Letters.lower(whole.substring(0, colon).strip()),
                        IMPORTANT.matcher(rest.strip()).replaceFirst("").strip(),
                        start,
                        end - rest.length(),
                        Math.min(end + 1, plain.length())));
    }

    /** Comments become spaces, so that offsets hold. */
    private String withoutComments() {
        char[] plain = text.toCharArray();
        int open = text.indexOf("/*");
        while (open >= 0) {
            int close = text.indexOf("*/", open + 2);
            int end = close < 0 ? plain.length : close + 2;
            Arrays.fill(plain, open, end, ' ');
            open = text.indexOf("/*", end);
        }
        return new String(plain);
    }
}
