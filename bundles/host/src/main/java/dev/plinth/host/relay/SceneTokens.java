package dev.plinth.host.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Tokens that let one wallet read one scene for a while. None outlives the process. Thread-safe.
 */
final class SceneTokens {
    private static final String MAC = "HmacSHA256";
    private static final Pattern FORM =
            Pattern.compile("([0-9]{1,15})\\.(0x[0-9a-f]{40})\\.[\\w-]{43}");

    private final SecretKeySpec key = new SecretKeySpec(Access.newSecret().getBytes(UTF_8), MAC);

    /** What a token says of itself, which only {@link #opens} confirms. */
    record Claim(String token, String wallet, Instant expiry) {}

    String mint(String sceneId, String wallet, Instant expiry) {
        String claim = expiry.toEpochMilli() + "." + wallet;
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(key);
            return claim
                    + "."
                    + Base64.getUrlEncoder()
                            .withoutPadding()
                            .encodeToString(mac.doFinal((claim + "." + sceneId).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has " + MAC, e);
        }
    }

    static Optional<Claim> claimOf(String token) {
        Matcher form = FORM.matcher(token);
        return form.matches()
                ? Optional.of(
                        new Claim(
                                token,
                                form.group(2),
                                Instant.ofEpochMilli(Long.parseLong(form.group(1)))))
                : Optional.empty();
    }

    boolean opens(Claim claim, String sceneId) {
        return claim.expiry().isAfter(Instant.now())
                && Access.same(mint(sceneId, claim.wallet(), claim.expiry()), claim.token());
    }
}
