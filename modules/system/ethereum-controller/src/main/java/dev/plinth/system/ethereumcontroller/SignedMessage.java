package dev.plinth.system.ethereumcontroller;

import dev.plinth.api.module.Rejection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The text that {@code signMessage} signs: a fixed header, then one {@code key: value} a line. */
final class SignedMessage {
    private static final String HEADER = "# DCL Signed message";

    private SignedMessage() {}

    static String format(Map<String, String> entries) {
        var text = new StringJoiner("\n", HEADER + "\n", "");
        entries.forEach(
                (key, value) -> {
                    String line = key + ": " + value;
                    if (key.contains(":") || line.contains("\n") || line.contains("\r")) {
                        throw new Rejection(
                                "a message's keys cannot hold a colon, nor its keys or values a line break");
                    }
                    text.add(line);
                });
        return text.toString();
    }

    /** Keys keep their spaces, so that an indented message is signed as it was written. */
    static Map<String, String> parse(String text) {
        var entries = new LinkedHashMap<String, String>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            int colon = line.indexOf(':');
            if (colon >= 0) {
                entries.put(line.substring(0, colon), line.substring(colon + 1).strip());
            } else if (!line.isBlank() && !line.strip().equals(HEADER)) {
                throw new Rejection(
                        "line " + (i + 1) + " of the message is not of the form \"key: value\"");
            }
        }
        return entries;
    }
}
