package dev.plinth.realm;

import dev.plinth.api.engine.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The servers behind names that hold no URL: Decentraland's, unless the settings name others. */
record Hosts(Settings settings, String environment) {
    private static final List<String> ENVIRONMENTS = List.of("org", "zone", "today");

    /**
     * @param asked the environment that a link names, which outranks the setting
     */
    static Hosts of(Settings settings, Optional<String> asked) throws IOException {
        String environment =
                asked.or(() -> settings.text("realm.environment"))
                        .orElse("org")
                        .strip()
                        .toLowerCase(Locale.ROOT);
        if (!ENVIRONMENTS.contains(environment)) {
            throw new IOException(
                    "dclenv must be one of "
                            + String.join(", ", ENVIRONMENTS)
                            + ", not "
                            + Json.quote(environment));
        }
        return new Hosts(settings, environment);
    }

    /** Genesis City's realm. */
    String city() {
        return settings.text("realm.city-url")
                .orElse("https://realm-provider-ea.decentraland." + environment + "/main");
    }

    String worlds() {
        return settings.text("realm.worlds-url")
                .orElse("https://worlds-content-server.decentraland." + contentDomain());
    }

    /** Where an entity lies whose URN names no server. */
    String contents() {
        return settings.text("realm.contents-url").orElse(catalyst() + "/content/contents/");
    }

    /** Has wearables, emotes and profiles, for a realm that names no server of its own. */
    String catalyst() {
        return "https://peer.decentraland." + contentDomain();
    }

    /** "today" has a city of its own, and shares the rest with "org". */
    private String contentDomain() {
        return environment.equals("today") ? "org" : environment;
    }
}
