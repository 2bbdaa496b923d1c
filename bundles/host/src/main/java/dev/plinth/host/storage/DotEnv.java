package dev.plinth.host.storage;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A scene folder's {@code .env}: {@code NAME=value} lines, with comments, quotes and {@code
 * export}.
 */
final class DotEnv {
    private static final int MAX_BYTES = 256 * 1024;
    private static final Pattern ASSIGNMENT =
            Pattern.compile(
                    "(?m)^[ \\t]*+(?:export[ \\t]++)?([\\w.-]++)[ \\t]*+=[ \\t]*+(?:(?:\"((?:\\\\\"|[^\"])*+)\"|'([^']*+)')(?=[ \\t]*+(?:#|$))|([^\\n]*+))");
    private static final Pattern COMMENT = Pattern.compile("(?:^|[ \\t])#.*");

    private DotEnv() {}

    /**
     * No file gives no values.
     *
     * @throws IOException with a message for the scene's author
     */
    static Map<String, String> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Map.of();
        }
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException("it is larger than 256 KiB");
        }
        String text;
        try {
            text = Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new IOException("it is not saved as UTF-8", e);
        }
        if (text.contains("\0")) {
            throw new IOException("it is not saved as UTF-8");
        }
        var values = new HashMap<String, String>();
        Matcher line =
                ASSIGNMENT.matcher(text.replaceFirst("^\\uFEFF", "").replaceAll("\r\n?", "\n"));
        while (line.find()) {
            values.put(line.group(1), valueOf(line));
        }
        return values;
    }

    private static String valueOf(Matcher line) throws IOException {
        if (line.group(2) != null) {
            return line.group(2).replace("\\n", "\n").replace("\\\"", "\"");
        }
        if (line.group(3) != null) {
            return line.group(3);
        }
        String bare = COMMENT.matcher(line.group(4)).replaceFirst("").strip();
        if (!bare.startsWith("\"") && !bare.startsWith("'")) {
            return bare;
        }
        // Such as JSON in double quotes, with its own left as they are.
        if (bare.length() > 1 && bare.endsWith(bare.substring(0, 1))) {
            return bare.substring(1, bare.length() - 1);
        }
        throw new IOException(
                "the value of "
                        + line.group(1)
                        + " does not end with the quote that it starts with");
    }
}
