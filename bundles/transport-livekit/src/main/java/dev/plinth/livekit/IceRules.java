package dev.plinth.livekit;

import dev.onvoid.webrtc.RTCBundlePolicy;
import dev.onvoid.webrtc.RTCConfiguration;
import dev.onvoid.webrtc.RTCIceServer;
import dev.plinth.api.net.Urls;
import dev.plinth.livekit.wire.IceServer;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Which of the addresses that a server names WebRTC may contact. WebRTC has sockets of its own, so
 * the network bundle's rules do not reach it.
 *
 * @param offline loopback only, and no name is looked up
 * @param authoritative whether this is a scene's server, which must listen on no port
 * @param server the one that signals
 * @param local whether a URL's host is on this machine or its network
 */
record IceRules(boolean offline, boolean authoritative, URI server, Predicate<URI> local) {
    private static final Pattern CANDIDATE =
            Pattern.compile(
                    "(?:a=)?(candidate:[\\w+/]{1,32} \\d{1,3} (?i:udp|tcp) \\d{1,10} ([0-9a-fA-F:.]{2,45}) \\d{1,5} typ [\\w :./+-]{1,300})");

    private static final Pattern RELAY =
            Pattern.compile(
                    "(?:stun|turn)s?:([\\w.-]{1,253}|\\[[0-9a-fA-F:.]{2,45}])(?::\\d{1,5})?(?:\\?transport=(?:udp|tcp))?");

    /** Dotted, and with no leading zero, which some parsers read as octal. */
    private static final Pattern IPV4 = Pattern.compile("(?:(?:0|[1-9]\\d{0,2})(?:\\.|$)){4}");

    RTCConfiguration configuration(List<IceServer> servers) {
        var configuration = new RTCConfiguration();
        // WebRTC would listen on a TCP port for each candidate.
        configuration.portAllocatorConfig.setDisableTcp(authoritative);
        configuration.bundlePolicy = RTCBundlePolicy.MAX_BUNDLE;
        if (offline || isLoopback(Urls.host(server))) {
            // WebRTC passes over the loopback interface, but can reach it from one unbound socket.
            configuration
                    .portAllocatorConfig
                    .setDisableAdapterEnumeration(true)
                    .setEnableSharedSocket(true)
                    .setDisableTcp(true);
        }
        for (IceServer named : offline ? List.<IceServer>of() : servers) {
            var relay = new RTCIceServer();
            relay.urls = new ArrayList<>(named.getUrlsList());
            relay.urls.removeIf(url -> !allowsRelay(url));
            relay.username = named.getUsername();
            relay.password = named.getCredential();
            if (!relay.urls.isEmpty()) {
                configuration.iceServers.add(relay);
            }
        }
        return configuration;
    }

    /** The candidate, if it is well formed and its address is allowed. A name never is. */
    Optional<String> admit(String candidate) {
        return Optional.of(CANDIDATE.matcher(candidate.strip()))
                .filter(form -> form.matches() && allowsAddress(form.group(2)))
                .map(form -> form.group(1));
    }

    /**
     * A description without the candidates that are not allowed. It is made printable ASCII without
     * percent signs, because webrtc-java uses a line that it cannot parse as a printf format.
     */
    String screen(String sdp) {
        return sdp.lines()
                .map(line -> line.replaceAll("[^ -$&-~]", "_"))
                .filter(line -> !isCandidate(line) || admit(line).isPresent())
                .collect(Collectors.joining("\r\n", "", "\r\n"));
    }

    /** For a connection that has failed. */
    String limit() {
        return offline
                ? "; --offline allows it loopback addresses only"
                : local.test(server) ? "" : "; a public server's private addresses are not tried";
    }

    private static boolean isCandidate(String line) {
        return line.regionMatches(true, 0, "a=candidate", 0, "a=candidate".length());
    }

    private boolean allowsAddress(String address) {
        if (literal(address).isEmpty()) {
            return false;
        }
        return offline
                ? isLoopback(address)
                : allowsHost(address.contains(":") ? "[" + address + "]" : address);
    }

    private boolean allowsRelay(String url) {
        Matcher form = RELAY.matcher(url);
        return form.matches() && allowsHost(form.group(1));
    }

    private boolean allowsHost(String host) {
        try {
            return local.test(server) || !local.test(Urls.parse("udp://" + host));
        } catch (URISyntaxException _) {
            return false;
        }
    }

    private static boolean isLoopback(String host) {
        return host.equals("localhost")
                || literal(host).filter(InetAddress::isLoopbackAddress).isPresent();
    }

    private static Optional<InetAddress> literal(String text) {
        try {
            return text.contains(":") || IPV4.matcher(text).matches()
                    ? Optional.of(InetAddress.ofLiteral(text))
                    : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
