package dev.plinth.network;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.net.RefusedException;
import dev.plinth.api.net.Urls;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a client may connect. It judges resolved addresses, and only those are dialled, so a name
 * gains nothing by resolving differently a moment later.
 *
 * @param allowed what a remote scene may reach although it is private or unencrypted
 */
record Reach(Trust trust, boolean offline, Set<InetSocketAddress> allowed) {
    private static final String ALLOW = "network.allow";

    /** Looks a name up. May block. */
    interface Resolver {
        InetAddress[] resolve(String name) throws UnknownHostException;
    }

    static Reach of(Trust trust, Settings settings) {
        Set<InetSocketAddress> allowed =
                Pattern.compile("[,\\s]+")
                        .splitAsStream(settings.text(ALLOW).orElse(""))
                        .filter(entry -> !entry.isEmpty())
                        .flatMap(Reach::endpoints)
                        .collect(Collectors.toUnmodifiableSet());
        return new Reach(trust, settings.flag(Settings.OFFLINE, false), allowed);
    }

    /** The addresses to try for a URL, at least one. */
    List<InetSocketAddress> permitted(URI url, Resolver resolver) throws IOException {
        var permitted = new ArrayList<InetSocketAddress>();
        String refusal = "";
        for (InetAddress address : resolve(Urls.host(url), resolver)) {
            var endpoint = new InetSocketAddress(address, Urls.port(url));
            Optional<String> objection = objection(endpoint, Dialer.isSecure(url));
            if (objection.isPresent()) {
                refusal = objection.get();
            } else {
                permitted.add(endpoint);
            }
        }
        if (permitted.isEmpty()) {
            throw new RefusedException(url.getRawAuthority() + " is refused: " + refusal);
        }
        return permitted;
    }

    private List<InetAddress> resolve(String host, Resolver resolver) throws IOException {
        List<InetAddress> known = withoutLookup(host);
        if (!known.isEmpty()) {
            return known;
        }
        if (offline) {
            // A look-up would itself leave the machine.
            throw new RefusedException(host + " is refused: the engine is offline");
        }
        try {
            return List.of(resolver.resolve(host));
        } catch (UnknownHostException e) {
            throw new IOException("the host " + host + " was not found", e);
        }
    }

    private Optional<String> objection(InetSocketAddress endpoint, boolean secure)
            throws SocketException {
        InetAddress address = endpoint.getAddress();
        if (offline && !address.isLoopbackAddress()) {
            return Optional.of("the engine is offline");
        }
        if (!trust.isRemote() || allowed.contains(endpoint)) {
            return Optional.empty();
        }
        String who = trust.isScene() ? "a remote scene" : "a remote realm";
        if (!Addresses.isPublic(address) || NetworkInterface.getByInetAddress(address) != null) {
            return Optional.of(who + " cannot reach loopback or private addresses");
        }
        return secure ? Optional.empty() : Optional.of(who + " must use https or wss");
    }

    private static List<InetAddress> withoutLookup(String host) {
        return host.matches("(.*\\.)?localhost\\.?")
                ? List.of(InetAddress.ofLiteral("127.0.0.1"), InetAddress.ofLiteral("::1"))
                : Addresses.literal(host).stream().toList();
    }

    private static Stream<InetSocketAddress> endpoints(String entry) {
        var malformed =
                new SettingsException(
                        ALLOW
                                + " takes addresses with ports, such as 127.0.0.1:8080, not \""
                                + entry
                                + "\"");
        try {
            URI url = Urls.parse("tcp://" + entry);
            List<InetAddress> addresses = withoutLookup(Urls.host(url));
            if (addresses.isEmpty() || Urls.port(url) < 0) {
                throw malformed;
            }
            return addresses.stream()
                    .map(address -> new InetSocketAddress(address, Urls.port(url)));
        } catch (URISyntaxException _) {
            throw malformed;
        }
    }
}
