package dev.plinth.kernel.script;

import dev.plinth.api.scene.ContentFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rewrites positions in a built script as positions in its author's files. Thread-safe. */
final class StackTraces {
    private static final Logger LOG = LoggerFactory.getLogger(StackTraces.class);
    private static final Pattern ENGINE_FRAME =
            Pattern.compile("\\n\\s*at [^\\n]{0,200}" + Prelude.NAME_PREFIX + "[^\\n]*");

    private final ContentFile file;
    private final long lines;
    private final Pattern position;
    private @Nullable Supplier<InputStream> unread;
    private @Nullable SourceMap map;

    /** The map is decoded at the first error, which most scenes never have. */
    StackTraces(ContentFile file, long lines, @Nullable Supplier<InputStream> map) {
        this.file = file;
        this.lines = lines;
        this.unread = map;
        position = Pattern.compile(Pattern.quote(file.describe()) + ":(\\d{1,9}):(\\d{1,9})");
    }

    String translate(String text) {
        return rewrite(
                text.contains(Prelude.NAME_PREFIX)
                        ? ENGINE_FRAME.matcher(text).replaceAll("")
                        : text,
                true);
    }

    /** For a syntax error, which is in the built file whatever its map says. */
    String unwrap(String text) {
        Matcher place = position.matcher(text);
        // Past the last line, the parser blames the wrapper's brackets, which the author never
        // wrote.
        if (place.lookingAt()
                && Integer.parseInt(place.group(1)) > lines
                && text.startsWith(": SyntaxError", place.end())) {
            return "%s:%d: SyntaxError: the file ends with unbalanced brackets or unfinished code. If it was cut short, build the scene again"
                    .formatted(file.describe(), lines);
        }
        return rewrite(text, false);
    }

    private String rewrite(String text, boolean mapped) {
        return position.matcher(text)
                .replaceAll(
                        match -> {
                            int line = Integer.parseInt(match.group(1));
                            int column =
                                    Math.max(
                                            1,
                                            Integer.parseInt(match.group(2))
                                                    - (line == 1 ? Prelude.WRAPPER.length() : 0));
                            Optional<SourceMap.Position> original =
                                    mapped
                                            ? map().flatMap(known -> known.find(line, column))
                                            : Optional.empty();
                            return Matcher.quoteReplacement(
                                    original.map(
                                                    at ->
                                                            inScene(at.source())
                                                                    + ":"
                                                                    + at.line()
                                                                    + ":"
                                                                    + at.column())
                                            .orElse(file.describe() + ":" + line + ":" + column));
                        });
    }

    /** A map names its sources relative to the built file. */
    private String inScene(String source) {
        if (source.startsWith("/") || source.contains(":")) {
            return source;
        }
        var path = new ArrayDeque<>(Arrays.asList(file.path().split("/", -1)));
        path.removeLast();
        for (String segment : source.split("/", -1)) {
            if (segment.equals("..") && !path.isEmpty() && !path.getLast().equals("..")) {
                path.removeLast();
            } else if (!segment.equals(".")) {
                path.add(segment);
            }
        }
        return String.join("/", path);
    }

    private synchronized Optional<SourceMap> map() {
        if (unread != null) {
            try (InputStream json = unread.get()) {
                map = new SourceMap(json);
            } catch (IOException e) {
                LOG.warn("The source map of {} is unreadable: {}", file.describe(), e.getMessage());
            }
            unread = null;
        }
        return Optional.ofNullable(map);
    }
}
