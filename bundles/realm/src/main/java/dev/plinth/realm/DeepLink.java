package dev.plinth.realm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The parameters of a {@code decentraland://} link, by lower-case name. */
record DeepLink(Map<String, String> parameters) {
    private static final Pattern START = Pattern.compile("(?i)decentraland:/*(?:\\w*/?\\?)?");

    static boolean is(String target) {
        return Letters.lower(target).startsWith("decentraland:");
    }

    /** The SDK writes no host and no question mark, and a desktop may add a slash at the end. */
    static DeepLink parse(String link) throws IOException {
        var parameters = new HashMap<String, String>();
        for (String pair :
                START.matcher(link).replaceFirst("").replaceFirst("/$", "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            parameters.putIfAbsent(
                    Letters.lower(parts[0]),
                    parts.length == 2 ? unescape(parts[1]).strip() : "true");
        }
        return new DeepLink(parameters);
    }

    static String unescape(String text) throws IOException {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException e) {
            throw new IOException(Json.quote(text) + " has a % that starts no escape", e);
        }
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(parameters.get(name)).filter(value -> !value.isEmpty());
    }

    Optional<Parcel> position() throws IOException {
        Optional<String> text = get("position");
        Optional<Parcel> parcel = text.flatMap(Parcel::parse);
        if (text.isPresent() && parcel.isEmpty()) {
            throw new IOException(
                    "position must be a parcel such as 10,-4, not " + Json.quote(text.get()));
        }
        return parcel;
    }
}
