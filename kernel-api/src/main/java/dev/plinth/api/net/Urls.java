package dev.plinth.api.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.text.Letters;
import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads URLs as people and scripts write them, which {@link URI} alone would refuse. Any thread.
 */
public final class Urls {
    private static final int MAX_LENGTH = 64 * 1024;
    private static final int MAX_HOST = 1024;
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");
    private static final Pattern PARTS =
            Pattern.compile(
                    "([a-zA-Z][a-zA-Z0-9+.-]*)://([^/\\\\?#]+)([^?#]*)(\\?[^#]*)?(?:#.*)?",
                    Pattern.DOTALL);
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(\\[[0-9a-fA-F:.]+]|[^:@\\[\\]]+)(?::(\\d{0,5}))?");
    private static final Pattern HOST_NAME = Pattern.compile("[a-z0-9._-]+");
    private static final Map<String, Integer> DEFAULT_PORTS =
            Map.of("http", 80, "ws", 80, "https", 443, "wss", 443);
    private static final String SAFE = "-._~!$&'()*+,;=:@/?";

    private Urls() {}

    /**
     * Reads an absolute URL as a browser does: spaces and other characters are escaped, dot
     * segments are resolved, and the fragment and a default port are dropped. {@link URI#getHost}
     * is null for a name with an underscore, so read the result with {@link #host} and {@link
     * #port}.
     *
     * @throws URISyntaxException whose reason is for the user; also for a URL with a password
     */
    public static URI parse(String text) throws URISyntaxException {
        if (text.length() > MAX_LENGTH) {
            throw new URISyntaxException(
                    "", "the URL is longer than " + MAX_LENGTH + " characters");
        }
        Matcher parts = PARTS.matcher(text.trim().replaceAll("[\t\r\n]", ""));
        if (!parts.matches()) {
            throw new URISyntaxException(
                    text, "the URL must start with a scheme and a host, as in https://host/");
        }
        String scheme = Letters.lower(parts.group(1));
        String query = Objects.requireNonNullElse(parts.group(4), "");
        return new URI(
                scheme
                        + "://"
                        + authority(scheme, parts.group(2))
                        + escape(path(parts.group(3)), "")
                        + escape(query, "[]"));
    }

    /** Reads a URL that may be relative to a parsed one, such as a {@code Location} header. */
    public static URI resolve(URI base, String reference) throws URISyntaxException {
        String text = reference.trim();
        String origin = base.getScheme() + "://" + base.getRawAuthority();
        String path = base.getRawPath();
        if (SCHEME.matcher(text).lookingAt()) {
            return parse(text);
        } else if (text.isEmpty() || text.startsWith("#")) {
            return base;
        } else if (text.startsWith("//")) {
            return parse(base.getScheme() + ":" + text);
        } else if (text.startsWith("/")) {
            return parse(origin + text);
        } else if (text.startsWith("?")) {
            return parse(origin + path + text);
        }
        return parse(origin + path.substring(0, path.lastIndexOf('/') + 1) + text);
    }

    /** The host of a parsed URL; an IPv6 address comes without its brackets. */
    public static String host(URI url) {
        return url.getRawAuthority().replaceFirst(":\\d+$", "").replaceAll("[\\[\\]]", "");
    }

    /** The port of a parsed URL, or its scheme's default, or else -1. */
    public static int port(URI url) {
        String authority = url.getRawAuthority();
        int colon = authority.lastIndexOf(':');
        return colon > authority.lastIndexOf(']')
                ? Integer.parseInt(authority.substring(colon + 1))
                : DEFAULT_PORTS.getOrDefault(url.getScheme(), -1);
    }

    private static String authority(String scheme, String text) throws URISyntaxException {
        if (text.contains("@")) {
            throw new URISyntaxException(
                    "",
                    "the URL holds a user name or password; send an Authorization header instead");
        }
        Matcher parts = HOST_AND_PORT.matcher(text);
        if (!parts.matches()) {
            throw new URISyntaxException(text, "the URL's host or port is malformed");
        }
        String host =
                parts.group(1).startsWith("[")
                        ? Letters.lower(parts.group(1))
                        : hostName(parts.group(1));
        if (parts.group(2) == null || parts.group(2).isEmpty()) {
            return host;
        }
        int port = Integer.parseInt(parts.group(2));
        if (port > 0xffff) {
            throw new URISyntaxException(text, "the URL's port is above 65535");
        }
        return port == DEFAULT_PORTS.getOrDefault(scheme, -1) ? host : host + ":" + port;
    }

    private static String hostName(String text) throws URISyntaxException {
        String name;
        try {
            // IDN's cost grows with the square of the length.
            name = text.length() > MAX_HOST ? "" : Letters.lower(IDN.toASCII(text));
        } catch (IllegalArgumentException malformed) {
            name = "";
        }
        if (!HOST_NAME.matcher(name).matches()) {
            throw new URISyntaxException(text, "the URL's host is malformed");
        }
        return name;
    }

    /** Unlike {@link URI#normalize} this keeps empty segments, which a signature covers. */
    private static String path(String text) {
        String[] given = text.split("[/\\\\]", -1);
        var kept = new ArrayDeque<String>();
        for (int i = 1; i < given.length; i++) {
            String dots = given[i].replace("%2e", ".").replace("%2E", ".");
            if (dots.equals("..")) {
                kept.pollLast();
            }
            if (!dots.equals(".") && !dots.equals("..")) {
                kept.add(given[i]);
            } else if (i == given.length - 1) {
                kept.add("");
            }
        }
        return "/" + String.join("/", kept);
    }

    private static String escape(String text, String alsoSafe) {
        byte[] bytes = text.getBytes(UTF_8);
        var escaped = new StringBuilder();
        for (int i = 0; i < bytes.length; i++) {
            char c = (char) (bytes[i] & 0xff);
            boolean escape =
                    c == '%'
                            && i + 2 < bytes.length
                            && HexFormat.isHexDigit(bytes[i + 1])
                            && HexFormat.isHexDigit(bytes[i + 2]);
            if (escape
                    || (c < 0x80 && Character.isLetterOrDigit(c))
                    || SAFE.indexOf(c) >= 0
                    || alsoSafe.indexOf(c) >= 0) {
                escaped.append(c);
            } else {
                escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits(bytes[i]));
            }
        }
        return escaped.toString();
    }
}
