package dev.plinth.network;

import dev.plinth.api.net.Urls;
import dev.plinth.api.text.Letters;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells addresses on the open internet from the rest, by IANA's special-purpose registries. */
final class Addresses {
    private static final List<Block> RESERVED =
            Stream.of(
                            "0.0.0.0/8",
                            "10.0.0.0/8",
                            "100.64.0.0/10",
                            "127.0.0.0/8",
                            "169.254.0.0/16",
                            "172.16.0.0/12",
                            "192.0.0.0/24",
                            "192.0.2.0/24",
                            "192.88.99.0/24",
                            "192.168.0.0/16",
                            "198.18.0.0/15",
                            "198.51.100.0/24",
                            "203.0.113.0/24",
                            "224.0.0.0/3",
                            "2001::/23",
                            "2001:db8::/32",
                            "2002::/16",
                            "3fff::/20")
                    .map(Block::parse)
                    .toList();
    private static final Block GLOBAL_IPV6 = Block.parse("2000::/3");
    private static final Block NAT64 = Block.parse("64:ff9b::/96");

    /** One label, or under a domain that is reserved for private use. */
    private static final Pattern LOCAL_NAME =
            Pattern.compile("[^.]+|.*\\.(localhost|local|internal|home\\.arpa)\\.?");

    private Addresses() {}

    static boolean isPublic(InetAddress address) {
        return isPublic(address.getAddress());
    }

    static boolean isLocal(URI url) {
        String host = url.getRawAuthority() == null ? "" : Letters.lower(Urls.host(url));
        return literal(host)
                .map(address -> !isPublic(address))
                .orElseGet(() -> LOCAL_NAME.matcher(host).matches());
    }

    /** Reads an address in any form that a browser takes, such as {@code 0x7f.1}. */
    static Optional<InetAddress> literal(String host) {
        try {
            return Optional.of(
                    host.contains(":")
                            ? InetAddress.ofLiteral(host)
                            : Inet4Address.ofPosixLiteral(host));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private static boolean isPublic(byte[] address) {
        if (NAT64.contains(address)) {
            return isPublic(Arrays.copyOfRange(address, 12, 16));
        }
        return (address.length == 4 || GLOBAL_IPV6.contains(address))
                && RESERVED.stream().noneMatch(block -> block.contains(address));
    }

    private record Block(int length, int hostBits, BigInteger prefix) {
        static Block parse(String text) {
            int slash = text.indexOf('/');
            byte[] first = InetAddress.ofLiteral(text.substring(0, slash)).getAddress();
            int hostBits = first.length * Byte.SIZE - Integer.parseInt(text.substring(slash + 1));
            return new Block(first.length, hostBits, new BigInteger(1, first).shiftRight(hostBits));
        }

        boolean contains(byte[] address) {
            return address.length == length
                    && new BigInteger(1, address).shiftRight(hostBits).equals(prefix);
        }
    }
}
