package dev.plinth.realm;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An entity's name, as in {@code urn:decentraland:entity:CID?=&baseUrl=URL}. */
record Urn(String id, Optional<String> baseUrl) {
    static final String PREFIX = "urn:decentraland:";

    private static final Pattern FORM =
            Pattern.compile("(?i)" + PREFIX + "entity:([^?]+)(?:\\?(.*))?");
    private static final Pattern BASE_URL = Pattern.compile("(?i)(?:^|[&=])baseUrl=([^&]+)");
    private static final Pattern PLAIN = Pattern.compile("[^&\\v]+");

    static Urn parse(String text) throws IOException {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new IOException(
                    Json.quote(text) + " is not of the form " + PREFIX + "entity:CID");
        }
        Matcher base = BASE_URL.matcher(Objects.requireNonNullElse(form.group(2), ""));
        if (!base.find()) {
            return new Urn(form.group(1), Optional.empty());
        }
        // The SDK writes the URL as it is, and other tools escape it.
        String url = base.group(1);
        return new Urn(
                form.group(1), Optional.of(url.contains("://") ? url : DeepLink.unescape(url)));
    }

    @Override
    public String toString() {
        return PREFIX
                + "entity:"
                + id
                + baseUrl.map(url -> "?=&baseUrl=" + escaped(url)).orElse("");
    }

    /** Only what would not be read back as it is. */
    private static String escaped(String url) {
        return url.contains("://") && PLAIN.matcher(url).matches()
                ? url
                : URLEncoder.encode(url, StandardCharsets.UTF_8);
    }
}
