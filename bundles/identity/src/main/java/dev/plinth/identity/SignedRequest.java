package dev.plinth.identity;

import dev.plinth.api.text.Letters;
import java.security.SignatureException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * What the headers of a signed fetch (ADR-44) claim.
 *
 * @param chain a JSON array
 * @param payloads what its last link may have signed: the metadata as sent, or in lower case
 */
record SignedRequest(String chain, List<String> payloads) {
    private static final Duration FRESH = Duration.ofMinutes(5);
    private static final String LINK = "x-identity-auth-chain-";

    static SignedRequest of(String method, String path, Map<String, String> given, Instant now)
            throws SignatureException {
        var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(given);
        String timestamp = headers.getOrDefault("x-identity-timestamp", "");
        if (!timestamp.matches("[0-9]{1,15}") || !headers.containsKey(LINK + 0)) {
            throw new SignatureException("it is not the headers of a signed fetch");
        }
        Instant stamped = Instant.ofEpochMilli(Long.parseLong(timestamp));
        if (Duration.between(stamped, now).abs().compareTo(FRESH) > 0) {
            throw new SignatureException(
                    "its time is over " + FRESH.toMinutes() + " minutes from the server's");
        }
        var chain = new StringJoiner(",", "[", "]");
        for (int i = 0; headers.containsKey(LINK + i); i++) {
            chain.add(headers.get(LINK + i));
        }
        String verbatim =
                Letters.lower(String.join(":", method, path, timestamp))
                        + ":"
                        + headers.getOrDefault("x-identity-metadata", "");
        return new SignedRequest(chain.toString(), List.of(verbatim, Letters.lower(verbatim)));
    }
}
