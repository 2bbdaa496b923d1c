package dev.plinth.avatars.look;

import dev.plinth.api.text.Letters;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of wearables and emotes. */
public final class Urns {
    private static final int MAX_LENGTH = 256;

    private Urns() {}

    /** What a content server knows an item by: its URN in lower case, without a token's id. */
    public static String pointer(String urn) {
        if (urn.length() > MAX_LENGTH) {
            return "";
        }
        String modern =
                Letters.lower(urn.strip())
                        .replaceFirst("^dcl://base-avatars/", Look.BASE)
                        .replaceFirst(
                                "^dcl://([^/]+)/", "urn:decentraland:ethereum:collections-v1:$1:");
        return Stream.of(modern.split(":", -1))
                .limit(modern.contains(":collections-thirdparty:") ? 7 : 6)
                .collect(Collectors.joining(":"));
    }

    /** What follows the last colon. */
    public static String lastPart(String urn) {
        return urn.substring(urn.lastIndexOf(':') + 1);
    }
}
