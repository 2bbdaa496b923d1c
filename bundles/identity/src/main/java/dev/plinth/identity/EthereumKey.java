package dev.plinth.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.digests.KeccakDigest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.math.ec.ECAlgorithms;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;
import org.bouncycastle.util.BigIntegers;

/** A secp256k1 key. Not a record, so that no {@code toString} can print the secret. */
final class EthereumKey {
    private static final ECDomainParameters CURVE =
            new ECDomainParameters(CustomNamedCurves.getByName("secp256k1"));
    private static final BigInteger ORDER = CURVE.getN();
    private static final Pattern SECRET = Pattern.compile("(?i)(?:0x)?([0-9a-f]{64})");

    private static final Pattern SIGNATURE =
            Pattern.compile("(?i)0x([0-9a-f]{64})([0-9a-f]{64})(00|01|1b|1c)");

    private final BigInteger secret;
    private final String address;

    private EthereumKey(BigInteger secret) {
        this.secret = secret;
        address = addressOf(timesGenerator(secret));
    }

    static EthereumKey random() {
        return new EthereumKey(
                BigIntegers.createRandomInRange(
                        BigInteger.ONE, ORDER.subtract(BigInteger.ONE), new SecureRandom()));
    }

    static EthereumKey seeded(long seed) {
        var hash = new BigInteger(1, keccak(("Plinth wallet seed " + seed).getBytes(UTF_8)));
        return new EthereumKey(hash.mod(ORDER.subtract(BigInteger.ONE)).add(BigInteger.ONE));
    }

    /** Reads what {@link #revealSecret} gave. */
    static Optional<EthereumKey> parse(String text) {
        return Optional.of(SECRET.matcher(text.strip()))
                .filter(Matcher::matches)
                .map(digits -> new BigInteger(digits.group(1), 16))
                .filter(secret -> secret.signum() > 0 && secret.compareTo(ORDER) < 0)
                .map(EthereumKey::new);
    }

    /** In lower case. */
    String address() {
        return address;
    }

    String revealSecret() {
        return "0x" + word(secret);
    }

    String publicKey() {
        return "0x" + HexFormat.of().formatHex(timesGenerator(secret).getEncoded(false));
    }

    /** Signs as {@code personal_sign} does (EIP-191): r, a low s, and v as 27 or 28. */
    String sign(String message) {
        byte[] hash = personalHash(message);

        // Bouncy Castle's ECDSASigner discards the nonce's point, whose parity is v.
        var nonces = new HMacDSAKCalculator(new SHA256Digest());
        nonces.init(ORDER, secret, hash);
        BigInteger nonce = nonces.nextK();
        ECPoint point = timesGenerator(nonce);
        BigInteger r = point.getAffineXCoord().toBigInteger().mod(ORDER);
        BigInteger s =
                BigIntegers.modOddInverse(ORDER, nonce)
                        .multiply(new BigInteger(1, hash).add(secret.multiply(r)))
                        .mod(ORDER);
        boolean high = s.compareTo(ORDER.shiftRight(1)) > 0;
        boolean odd = point.getAffineYCoord().testBitZero() != high;
        return "0x" + word(r) + word(high ? ORDER.subtract(s) : s) + (odd ? "1c" : "1b");
    }

    /** The address of the key that signed a message as {@link #sign} does (SEC 1, 4.1.6). */
    static Optional<String> signerOf(String message, String signature) {
        Matcher parts = SIGNATURE.matcher(signature);
        if (!parts.matches()) {
            return Optional.empty();
        }
        var r = new BigInteger(parts.group(1), 16);
        var s = new BigInteger(parts.group(2), 16);
        if (r.min(s).signum() == 0 || r.max(s).compareTo(ORDER) >= 0) {
            return Optional.empty();
        }
        boolean odd = Integer.parseInt(parts.group(3), 16) % 27 == 1;
        ECPoint noncePoint;
        try {
            noncePoint =
                    CURVE.getCurve()
                            .decodePoint(
                                    HexFormat.of().parseHex((odd ? "03" : "02") + parts.group(1)));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
        BigInteger inverse = r.modInverse(ORDER);
        BigInteger hash = new BigInteger(1, personalHash(message));
        ECPoint key =
                ECAlgorithms.sumOfTwoMultiplies(
                        CURVE.getG(),
                        hash.negate().multiply(inverse).mod(ORDER),
                        noncePoint,
                        s.multiply(inverse).mod(ORDER));
        return key.isInfinity() ? Optional.empty() : Optional.of(addressOf(key));
    }

    private static byte[] personalHash(String message) {
        int length = message.getBytes(UTF_8).length;
        return keccak(("\u0019Ethereum Signed Message:\n" + length + message).getBytes(UTF_8));
    }

    private static String addressOf(ECPoint publicKey) {
        byte[] point = publicKey.getEncoded(false);
        return "0x"
                + HexFormat.of()
                        .formatHex(keccak(Arrays.copyOfRange(point, 1, point.length)), 12, 32);
    }

    private static ECPoint timesGenerator(BigInteger scalar) {
        return new FixedPointCombMultiplier().multiply(CURVE.getG(), scalar).normalize();
    }

    private static byte[] keccak(byte[] bytes) {
        var digest = new KeccakDigest(256);
        digest.update(bytes, 0, bytes.length);
        byte[] hash = new byte[digest.getDigestSize()];
        digest.doFinal(hash, 0);
        return hash;
    }

    private static String word(BigInteger value) {
        return HexFormat.of().formatHex(BigIntegers.asUnsignedByteArray(32, value));
    }
}
