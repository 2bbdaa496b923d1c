package dev.plinth.livekit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.net.Urls;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What follows {@code livekit:} in an adapter.
 *
 * @param server without a query, and ending in a slash
 * @param token as it stands in a query
 */
record RoomAddress(URI server, String token) {
    /** The last before rooms can move their players, which Plinth does not follow. */
    private static final int PROTOCOL = 15;

    private static final Pattern FORM =
            Pattern.compile(
                    "(?i)(?:ws|http)(s?://[^?#]+?)(?:/rtc)?/?\\?(?:[^#]*&)?access_token=([\\w.~%-]+)(?:[&#].*)?");

    static Optional<RoomAddress> parse(String text) {
        Matcher form = FORM.matcher(text);
        try {
            return form.matches()
                    ? Optional.of(
                            new RoomAddress(Urls.parse("ws" + form.group(1) + "/"), form.group(2)))
                    : Optional.empty();
        } catch (URISyntaxException _) {
            return Optional.empty();
        }
    }

    RoomAddress withToken(String plain) {
        return new RoomAddress(server, URLEncoder.encode(plain, UTF_8));
    }

    /** Tracks are asked for one by one, so that video and distant voices cost nothing. */
    URI toJoin() throws IOException {
        return url("");
    }

    URI toResume(String sid) throws IOException {
        return url("&reconnect=1&reconnect_reason=1&sid=" + URLEncoder.encode(sid, UTF_8));
    }

    private URI url(String more) throws IOException {
        try {
            return Urls.parse(
                    "%srtc?protocol=%s&auto_subscribe=0%s&access_token=%s"
                            .formatted(server, PROTOCOL, more, token));
        } catch (URISyntaxException e) {
            // Its message would quote the token.
            throw new IOException("its address is no URL: " + e.getReason(), e);
        }
    }

    @Override
    public String toString() {
        return server.toString();
    }
}
