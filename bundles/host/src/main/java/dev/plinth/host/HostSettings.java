package dev.plinth.host;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.host.fleet.Policy;
import dev.plinth.host.relay.Access;
import dev.plinth.host.scenes.Target;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the host's settings. Each method throws a {@link SettingsException} for a bad value. */
record HostSettings(Settings settings) {
    private static final int USUAL_PORT = 8080;
    private static final double LONGEST_SECONDS = 366 * 24 * 3600;

    InetSocketAddress address() {
        String port = settings.text("host.port").orElse(Integer.toString(USUAL_PORT));
        if (!port.matches("[0-9]{1,5}") || Integer.parseInt(port) > 0xffff) {
            throw new SettingsException(
                    "--port (host.port) takes a number from 0 to 65535, not \"" + port + "\"");
        }
        return new InetSocketAddress(bind(), Integer.parseInt(port));
    }

    private InetAddress bind() {
        String bind =
                settings.text("host.bind")
                        .filter(text -> !text.equalsIgnoreCase("localhost"))
                        .orElse("127.0.0.1");
        InetAddress address;
        try {
            address = InetAddress.ofLiteral(bind);
        } catch (IllegalArgumentException _) {
            throw new SettingsException(
                    "--bind (host.bind) takes an IP address, not \"" + bind + "\"");
        }
        if (!address.isLoopbackAddress() && settings.flag(Settings.OFFLINE, false)) {
            throw new SettingsException("--bind takes only a loopback address with --offline");
        }
        return address;
    }

    /** Without a slash at the end. */
    Optional<String> publicUrl() {
        Optional<String> url =
                settings.text("host.public-url")
                        .map(text -> text.toLowerCase(Locale.ROOT).replaceFirst("/$", ""));
        if (url.isPresent() && !url.get().matches("https?://" + Routes.AUTHORITY)) {
            throw new SettingsException(
                    "host.public-url takes a URL with no path, such as https://host.example.org");
        }
        return url;
    }

    Access.Stage stage() {
        return switch (variable("host.env", "ENV").orElse("").toLowerCase(Locale.ROOT)) {
            case "dev" -> Access.Stage.DEVELOPMENT;
            case "prd", "prod", "production" -> Access.Stage.PRODUCTION;
            default -> Access.Stage.OTHER;
        };
    }

    Optional<String> statsToken() {
        return variable("host.stats-token", "STATS_TOKEN");
    }

    Access.Rules rules(Optional<String> statsToken) {
        Set<String> admins =
                Stream.of(
                                settings.text("host.admins")
                                        .orElse("")
                                        .toLowerCase(Locale.ROOT)
                                        .split("[\\s,]+"))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.toSet());
        for (String admin : admins) {
            if (!admin.matches("0x\\p{XDigit}{40}")) {
                throw new SettingsException(
                        "host.admins takes wallets' addresses, each 0x and 40 hexadecimal digits");
            }
        }
        return new Access.Rules(stage(), statsToken, admins, seconds("host.token-seconds", 300));
    }

    Policy policy() {
        String isolation = settings.text("host.isolation").orElse("owner");
        return new Policy(
                Stream.of(Policy.Isolation.values())
                        .filter(choice -> choice.name().equalsIgnoreCase(isolation))
                        .findFirst()
                        .orElseThrow(
                                () ->
                                        new SettingsException(
                                                "--isolation (host.isolation) takes owner, scene or shared, not \""
                                                        + isolation
                                                        + "\"")),
                count("host.scenes-per-process", 100),
                count("host.max-processes", 32),
                seconds("host.backoff-seconds", 1),
                count("host.restart-budget", 5),
                seconds("host.quarantine-seconds", 900),
                seconds("host.silence-seconds", 30));
    }

    List<Target> targets() {
        return Target.parseList(settings.text("host.targets").orElse(""));
    }

    Duration refresh() {
        return seconds("host.refresh-seconds", 60);
    }

    Duration drain() {
        return seconds("host.drain-seconds", 600);
    }

    Path storage() {
        return settings.text("host.storage")
                .map(Path::of)
                .orElseGet(() -> settings.dataFolder().resolve("host/storage.db"));
    }

    long quota() {
        return (long) (settings.positive("host.storage-megabytes", 64) * (1 << 20));
    }

    /** Whether the user has left the choice of a Pulse server to the host. */
    boolean ownPulse() {
        return settings.text("comms.pulse").isEmpty();
    }

    private Optional<String> variable(String key, String name) {
        return settings.text(key)
                .or(
                        () ->
                                Optional.ofNullable(System.getenv(name))
                                        .map(String::strip)
                                        .filter(text -> !text.isEmpty()));
    }

    private int count(String key, int fallback) {
        return (int) Math.ceil(settings.positive(key, fallback));
    }

    private Duration seconds(String key, double fallback) {
        return Duration.ofMillis(
                (long)
                        Math.ceil(
                                1000
                                        * Math.min(
                                                settings.positive(key, fallback),
                                                LONGEST_SECONDS)));
    }
}
