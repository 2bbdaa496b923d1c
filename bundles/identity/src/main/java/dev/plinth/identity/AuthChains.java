package dev.plinth.identity;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import java.security.SignatureException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Checks auth chains (ADR-102). */
@Component
public final class AuthChains implements Logins {
    /** Each link costs a key recovery, and real chains have two or three. */
    private static final int MAX_LINKS = 5;

    private static final int MAX_LENGTH = 16 * 1024;
    private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{40}");
    private static final Pattern DELEGATION =
            Pattern.compile(
                    "[^\n]*\nEphemeral address: (0x\\p{XDigit}{40})\nExpiration: (\\S+)\\s*");

    @Override
    public String verify(String chain, String payload) throws SignatureException {
        JsonNode links = parse(chain);
        String wallet = links.get(0).path("payload").asText();
        if (!isA("SIGNER", links.get(0)) || !ADDRESS.matcher(wallet).matches()) {
            throw new SignatureException("the chain does not start with a wallet's address");
        }
        JsonNode last = links.get(links.size() - 1);
        if (!isA("ECDSA_SIGNED_ENTITY", last) || !last.path("payload").asText().equals(payload)) {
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
        var guest = new Guest(name, EthereumKey.random());
        return new GuestSigner() {
            @Override
            Guest guest() {
                return guest;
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

    /** Returns the address to which a link hands the authority on. */
    private static String delegate(JsonNode link, String authority) throws SignatureException {
        // Some wallets add carriage returns, which are not signed.
        String text = link.path("payload").asText().replace("\r", "");
        Matcher form = DELEGATION.matcher(text);
        if (!isA("ECDSA_EPHEMERAL", link) || !form.matches()) {
            throw new SignatureException(
                    "a link does not name an ephemeral key and its expiration");
        }
        try {
            if (OffsetDateTime.parse(form.group(2)).toInstant().isBefore(Instant.now())) {
                throw new SignatureException("the ephemeral key has expired");
            }
        } catch (DateTimeParseException _) {
            throw new SignatureException("the ephemeral key's expiration is no date");
        }
        requireSigned(text, link, authority);
        return form.group(1);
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
