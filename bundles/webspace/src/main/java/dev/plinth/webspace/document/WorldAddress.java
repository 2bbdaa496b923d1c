package dev.plinth.webspace.document;

import dev.plinth.api.asset.Sha256;
import dev.plinth.api.text.Letters;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * Where a document is, and the names that follow from that.
 *
 * @param location where it was read, against which its addresses resolve
 * @param hubId the same for everyone who is in this world
 * @param seed from 0 to 127; picks the terrain and the colours that the document leaves open
 */
public record WorldAddress(URI location, String hubId, int seed) {
    private static final String BASE58 =
            "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    private static final int HUB_LENGTH = 16;

    /** The address of a document that is known to others as {@code published}. */
    public static WorldAddress of(URI location, URI published) {
        byte[] hash = Sha256.of(originAndPath(published)).bytes().toByteArray();
        return new WorldAddress(
                location, base58(hash).substring(0, HUB_LENGTH), Byte.toUnsignedInt(hash[0]) / 2);
    }

    /** The document's file, if it is on this machine. */
    public Optional<Path> file() {
        return "file".equalsIgnoreCase(location.getScheme())
                ? Optional.of(Path.of(location))
                : Optional.empty();
    }

    /** As a browser's {@code location} gives them. */
    private static String originAndPath(URI url) {
        URI plain = URI.create(url.normalize().toASCIIString());
        String scheme = Letters.lower(Objects.requireNonNullElse(plain.getScheme(), ""));
        String host = Letters.lower(Objects.requireNonNullElse(plain.getHost(), ""));
        int port = plain.getPort();
        boolean usual = port < 0 || port == (scheme.equals("https") ? 443 : 80);
        String path = Objects.requireNonNullElse(plain.getRawPath(), "");
        return scheme + "://" + host + (usual ? "" : ":" + port) + (path.isEmpty() ? "/" : path);
    }

    private static String base58(byte[] bytes) {
        var digits = new StringBuilder();
        BigInteger base = BigInteger.valueOf(BASE58.length());
        for (var rest = new BigInteger(1, bytes); rest.signum() > 0; rest = rest.divide(base)) {
            digits.append(BASE58.charAt(rest.mod(base).intValue()));
        }
        for (int i = 0; i < bytes.length && bytes[i] == 0; i++) {
            digits.append('1');
        }
        return digits.reverse().toString();
    }
}
