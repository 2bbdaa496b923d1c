package dev.plinth.webspace.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPublicKeySpec;
import java.util.Base64;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;

/** A public key on P-256: the coordinates of its JWK. */
record OwnerKey(String x, String y) {
    /** As Web Crypto signs: r and s side by side, with no DER around them. */
    static final String SIGNATURE = "SHA512withECDSAinP1363Format";

    static final String CURVE = "secp256r1";

    private static final int BYTES = 32;

    static OwnerKey of(ECPublicKey key) {
        return new OwnerKey(encode(key.getW().getAffineX()), encode(key.getW().getAffineY()));
    }

    /** The keys in a document's {@code keys.owner} that are meant for this world. */
    static Set<OwnerKey> listed(Set<String> contents, String hubId) {
        var keys = new HashSet<OwnerKey>();
        var json = new ObjectMapper();
        for (String content : contents) {
            try {
                JsonNode jwk = json.readTree(Base64.getDecoder().decode(content));
                if (jwk.path("hub_id").asText().equals(hubId)) {
                    keys.add(new OwnerKey(jwk.path("x").asText(), jwk.path("y").asText()));
                }
            } catch (IOException | IllegalArgumentException _) {
                // What is no key names no owner.
            }
        }
        return keys;
    }

    /** The content of a {@code keys.owner}, as Webspace writes it. */
    String listing(String hubId) {
        String jwk =
                "{\"crv\":\"P-256\",\"ext\":true,\"key_ops\":[\"verify\"],\"kty\":\"EC\",\"x\":\"%s\",\"y\":\"%s\",\"hub_id\":\"%s\"}"
                        .formatted(x, y, hubId);
        return Base64.getEncoder().encodeToString(jwk.getBytes(UTF_8));
    }

    boolean signed(String text, String signature) {
        try {
            AlgorithmParameters curve = AlgorithmParameters.getInstance("EC");
            curve.init(new ECGenParameterSpec(CURVE));
            var spec =
                    new ECPublicKeySpec(
                            new ECPoint(decode(x), decode(y)),
                            curve.getParameterSpec(ECParameterSpec.class));
            Signature check = Signature.getInstance(SIGNATURE);
            check.initVerify(KeyFactory.getInstance("EC").generatePublic(spec));
            check.update(text.getBytes(UTF_8));
            return check.verify(Base64.getDecoder().decode(signature));
        } catch (GeneralSecurityException | RuntimeException _) {
            return false;
        }
    }

    private static String encode(BigInteger number) {
        byte[] padded = HexFormat.of().parseHex(("%0" + 2 * BYTES + "x").formatted(number));
        return Base64.getUrlEncoder().withoutPadding().encodeToString(padded);
    }

    private static BigInteger decode(String text) {
        return new BigInteger(1, Base64.getUrlDecoder().decode(text));
    }
}
