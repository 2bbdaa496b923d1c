package dev.plinth.identity;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.KeyPair;
import dev.plinth.api.identity.Logins;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Checks auth chains (ADR-102). */
@Component
public final class AuthChains implements Logins {
    /** Each link costs a key recovery, and real chains have two or three. */
    private static final int MAX_LINKS = 5;

    private static final int MAX_LENGTH = 16 * 1024;
    private static final String NO_DELEGATION =
            "a link does not name an ephemeral key and its expiration";
    private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{40}");
    private static final Pattern DELEGATION =
            Pattern.compile(
                    "[^\n]*\nEphemeral address: (0x\\p{XDigit}{40})\nExpiration: (\\S+)\\s*");

    @Override
    public String verify(String chain, String payload) throws SignatureException {
        return verify(chain, List.of(payload));
    }

    @Override
    public String verifyRequest(String method, String path, Map<String, String> headers)
            throws SignatureException {
        var request = SignedRequest.of(method, path, headers, Instant.now());
        return verify(request.chain(), request.payloads());
    }

    private static String verify(String chain, List<String> payloads) throws SignatureException {
        JsonNode links = parse(chain);
        String wallet = walletOf(links.get(0));
        JsonNode last = links.get(links.size() - 1);
        String payload = last.path("payload").asText();
        if (!isA("ECDSA_SIGNED_ENTITY", last) || !payloads.contains(payload)) {
            throw new SignatureException("the chain does not end in a signature of what was asked");
        }
        String authority = wallet;
        for (int i = 1; i < links.size() - 1; i++) {
            authority = delegate(links.get(i), authority);
        }
        requireSigned(payload, last, authority);
        return wallet.toLowerCase(Locale.ROOT);
    }

    @Override
    public Identity throwaway(String name) {
        return identityOf(new Guest(name, EthereumKey.random()));
    }

    @Override
    public Identity seeded(String name, long seed) {
        return identityOf(new Guest(name, EthereumKey.seeded(seed)));
    }

    @Override
    public KeyPair newKey() {
        EthereumKey key = EthereumKey.random();
        return new KeyPair(key.revealSecret(), key.publicKey(), key.address());
    }

    @Override
    public Identity withKey(String name, String privateKey) throws InvalidKeyException {
        EthereumKey key =
                EthereumKey.parse(privateKey)
                        .orElseThrow(
                                () ->
                                        new InvalidKeyException(
                                                "the key is not a secp256k1 key of 64 hexadecimal digits"));
        return identityOf(new BareKey(name, key));
    }

    private static Identity identityOf(Account account) {
        return new Signer() {
            @Override
            Account account() {
                return account;
            }
        };
    }

    private static JsonNode parse(String chain) throws SignatureException {
        if (chain.length() > MAX_LENGTH) {
            throw new SignatureException("the chain is longer than " + MAX_LENGTH + " characters");
        }
        JsonNode links;
        try {
            links = new ObjectMapper().readTree(chain);
        } catch (JacksonException _) {
            throw new SignatureException("the chain is not valid JSON");
        }
        if (!links.isArray() || links.size() < 2 || links.size() > MAX_LINKS) {
            throw new SignatureException("the chain is not a list of 2 to " + MAX_LINKS + " links");
        }
        return links;
    }

    static String walletOf(JsonNode first) throws SignatureException {
        String wallet = first.path("payload").asText();
        if (!isA("SIGNER", first) || !ADDRESS.matcher(wallet).matches()) {
            throw new SignatureException("the chain does not start with a wallet's address");
        }
        return wallet;
    }

    /** What a link that hands the authority on says. */
    record Delegation(String text, String address, Instant expiration) {
        static Delegation in(String payload) throws SignatureException {
            // Some wallets add carriage returns, which are not signed.
            String text = payload.replace("\r", "");
            Matcher form = DELEGATION.matcher(text);
            if (!form.matches()) {
                throw new SignatureException(NO_DELEGATION);
            }
            try {
                return new Delegation(
                        text, form.group(1), OffsetDateTime.parse(form.group(2)).toInstant());
            } catch (DateTimeParseException _) {
                throw new SignatureException("the ephemeral key's expiration is no date");
            }
        }
    }

    static void requireDelegated(JsonNode link, Delegation delegation, String authority)
            throws SignatureException {
        if (!isA("ECDSA_EPHEMERAL", link)) {
            throw new SignatureException(NO_DELEGATION);
        }
        requireSigned(delegation.text(), link, authority);
    }

    /** Returns the address to which a link hands the authority on. */
    private static String delegate(JsonNode link, String authority) throws SignatureException {
        Delegation delegation = Delegation.in(link.path("payload").asText());
        if (delegation.expiration().isBefore(Instant.now())) {
            throw new SignatureException("the ephemeral key has expired");
        }
        requireDelegated(link, delegation, authority);
        return delegation.address();
    }

    private static void requireSigned(String text, JsonNode link, String authority)
            throws SignatureException {
        if (EthereumKey.signerOf(text, link.path("signature").asText())
                .filter(authority::equalsIgnoreCase)
                .isEmpty()) {
            throw new SignatureException("a link is not signed by the key before it");
        }
    }

    private static boolean isA(String type, JsonNode link) {
        return link.path("type").asText().equals(type);
    }
}
