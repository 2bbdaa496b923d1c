package dev.plinth.realm;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.Parcel;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A realm's place, as a user, a link or a scene names it.
 *
 * @param url without a slash at the end
 * @param localScene whether a link says that it is a scene under development
 * @param configured whether it was given by name, and so lies on a server of the {@link Hosts}
 */
record Address(
        String url, Optional<Parcel> position, Optional<Boolean> localScene, boolean configured) {
    private static final Pattern WORLD = Pattern.compile("(?i)[a-z0-9][a-z0-9._-]{0,250}\\.eth");
    private static final Pattern WEB = Pattern.compile("(?is)https?://.*");
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?i)(localhost|\\d+(\\.\\d+){3}):\\d+(/.*)?");

    /** What Decentraland calls Genesis City's realm. */
    private static final String MAIN = "main";

    static boolean isOne(String target) {
        return DeepLink.is(target)
                || Stream.of(WORLD, WEB, HOST_AND_PORT)
                        .anyMatch(form -> form.matcher(target).matches());
    }

    static Address parse(String target, Settings settings) throws IOException {
        DeepLink link =
                DeepLink.is(target)
                        ? DeepLink.parse(target)
                        : new DeepLink(Map.of("realm", target));
        String realm = link.get("realm").or(() -> link.get("preview")).orElse(MAIN);
        return new Address(
                urlOf(realm, Hosts.of(settings, link.get("dclenv"))),
                link.position(),
                link.get("local-scene").map(Boolean::parseBoolean),
                realm.equalsIgnoreCase(MAIN) || WORLD.matcher(realm).matches());
    }

    /** Refuses every other scheme, {@code file:} above all. */
    static URI webUrl(String text) throws IOException {
        if (!WEB.matcher(text).matches()) {
            throw new IOException(Json.quote(text) + " is not an http or https URL");
        }
        try {
            return Urls.parse(text);
        } catch (URISyntaxException e) {
            throw new IOException(Json.quote(text) + " is unusable: " + e.getReason(), e);
        }
    }

    /** A URL under a server's, with or without a slash at its end. */
    static URI below(String server, String path) throws IOException {
        return webUrl((server.endsWith("/") ? server : server + "/") + path);
    }

    private static String urlOf(String name, Hosts hosts) throws IOException {
        if (WORLD.matcher(name).matches()) {
            return below(hosts.worlds(), "world/" + name.toLowerCase(Locale.ROOT)).toString();
        }
        String realm = name.equalsIgnoreCase(MAIN) ? hosts.city() : name;
        String url = HOST_AND_PORT.matcher(realm).matches() ? "http://" + realm : realm;
        if (!WEB.matcher(url).matches()) {
            throw new IOException(
                    Json.quote(realm)
                            + " is neither a realm's URL nor a world's name, such as name.dcl.eth");
        }
        URI parsed = webUrl(url);
        return parsed.getScheme()
                + "://"
                + parsed.getRawAuthority()
                + parsed.getRawPath().replaceFirst("(/about)?/?$", "");
    }
}
