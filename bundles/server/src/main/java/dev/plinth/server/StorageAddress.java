package dev.plinth.server;

import dev.plinth.api.scene.Realm;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises the URLs at which the SDK looks for a scene's storage. */
final class StorageAddress {
    private static final List<String> OFFICIAL =
            List.of("https://storage.decentraland.org", "https://storage.decentraland.zone");
    private static final Pattern ROUTE = Pattern.compile("/(values|players|env)([/?].*)?");

    /** A server might resolve it to a route that is not the storage's. */
    private static final Pattern CLIMBS = Pattern.compile("(?i)[^?]*/(\\.|%2e){2}([/?].*)?");

    private StorageAddress() {}

    static boolean isOfficial(URI url) {
        return OFFICIAL.stream().anyMatch(origin -> below(origin, url).isPresent());
    }

    /** The path and query below the storage's root, if the URL is one of its routes. */
    static Optional<String> routeOf(URI url, Realm realm) {
        return Stream.concat(
                        OFFICIAL.stream(), Stream.of(realm.baseUrl()).filter(_ -> realm.preview()))
                .flatMap(root -> below(root, url).stream())
                .filter(route -> ROUTE.matcher(route).matches() && !CLIMBS.matcher(route).matches())
                .findFirst();
    }

    static URI under(URI root, String route) {
        return URI.create(root.toString().replaceFirst("/+$", "") + route);
    }

    private static Optional<String> below(String root, URI url) {
        String start = root.replaceFirst("/*$", "/");
        String text = url.toASCIIString().split("#", 2)[0];
        return text.regionMatches(true, 0, start, 0, start.length())
                ? Optional.of(text.substring(start.length() - 1))
                : Optional.empty();
    }
}
