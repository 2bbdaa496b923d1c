package dev.plinth.realm;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sha256;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A content identifier, in one of the forms that Decentraland's tools make. Version 0 ({@code Qm…})
 * is the SHA-256 of the whole file, unlike IPFS's own. So is a raw version 1 ({@code bafkrei…}),
 * while {@code bafybei…} names the root of a {@link ChunkTree}.
 */
record Cid(ByteString digest, boolean chunked) {
    private static final String BASE58 =
            "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    private static final String BASE32 = "abcdefghijklmnopqrstuvwxyz234567";
    private static final Pattern V0 = Pattern.compile("Qm[" + BASE58 + "]{44}");
    private static final Pattern V1 = Pattern.compile("baf(kr|yb)ei[a-h][" + BASE32 + "]{51}");
    private static final int DIGEST_BYTES = 32;

    static Optional<Cid> parse(String text) {
        if (V0.matcher(text).matches()) {
            return Optional.of(new Cid(digestOf(number(text, BASE58)), false));
        }
        if (V1.matcher(text).matches()) {
            // 58 digits hold two bits more than the identifier's 36 bytes.
            BigInteger bytes = number(text.substring(1), BASE32).shiftRight(2);
            return Optional.of(new Cid(digestOf(bytes), text.startsWith("bafybei")));
        }
        return Optional.empty();
    }

    boolean matches(ByteString content) {
        return digest.equals(chunked ? ChunkTree.rootDigest(content) : Sha256.of(content).bytes());
    }

    /** Safe on a file system that ignores letter case, which version 0 does not. */
    String fileName() {
        return HexFormat.of().formatHex(digest.toByteArray()) + (chunked ? ".tree" : "");
    }

    private static BigInteger number(String digits, String alphabet) {
        BigInteger base = BigInteger.valueOf(alphabet.length());
        BigInteger value = BigInteger.ZERO;
        for (int i = 0; i < digits.length(); i++) {
            value =
                    value.multiply(base)
                            .add(BigInteger.valueOf(alphabet.indexOf(digits.charAt(i))));
        }
        return value;
    }

    private static ByteString digestOf(BigInteger identifier) {
        byte[] bytes = identifier.toByteArray();
        return ByteString.copyFrom(bytes, bytes.length - DIGEST_BYTES, DIGEST_BYTES);
    }
}
