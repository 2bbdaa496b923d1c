package dev.plinth.identity;

import com.fasterxml.jackson.databind.JsonNode;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.identity.AuthLink;
import java.io.IOException;
import java.security.SignatureException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A wallet that has vouched for a key on this machine until some time. Immutable. */
final class SignIn implements Account {
    private static final int MAX_NAME = 40;

    private final String address;
    private final AuthLink link;
    private final EthereumKey key;
    private final Instant expiration;
    private final String name;

    private SignIn(
            String address, AuthLink link, EthereumKey key, Instant expiration, String name) {
        this.address = address;
        this.link = link;
        this.key = key;
        this.expiration = expiration;
        this.name = name;
    }

    /**
     * Checks all but the expiration.
     *
     * @param name empty if the wallet has none
     * @throws SignatureException with a reason that quotes nothing
     */
    static SignIn of(JsonNode chain, String secret, String name) throws SignatureException {
        if (!chain.isArray() || chain.size() != 2) {
            throw new SignatureException("the chain is not a list of 2 links");
        }
        String address = AuthChains.walletOf(chain.get(0));
        JsonNode second = chain.get(1);
        var link =
                new AuthLink(
                        second.path("type").asText(),
                        second.path("payload").asText(),
                        second.path("signature").asText());
        AuthChains.Delegation delegation = AuthChains.Delegation.in(link.payload());
        // Only a node could check a contract wallet's signature, as the servers do.
        if (!link.type().equals("ECDSA_EIP_1654_EPHEMERAL")) {
            AuthChains.requireDelegated(second, delegation, address);
        }
        EthereumKey key =
                EthereumKey.parse(secret)
                        .filter(found -> found.address().equalsIgnoreCase(delegation.address()))
                        .orElseThrow(
                                () ->
                                        new SignatureException(
                                                "the key is not the one that the wallet vouched for"));
        return new SignIn(address, link, key, delegation.expiration(), "").named(name);
    }

    SignIn named(String text) {
        String printable = text.replaceAll("\\p{C}", "").strip();
        return new SignIn(
                address, link, key, expiration, printable.length() > MAX_NAME ? "" : printable);
    }

    String name() {
        return name;
    }

    /** In lower case. */
    String address() {
        return address.toLowerCase(Locale.ROOT);
    }

    EthereumKey key() {
        return key;
    }

    List<AuthLink> chain() {
        return List.of(new AuthLink("SIGNER", address, ""), link);
    }

    boolean hasExpired(Instant now) {
        return !now.isBefore(expiration);
    }

    /** A sentence for the user, less its full stop. */
    String describe(Instant now) {
        String who = name.isEmpty() ? address() : name + " (" + address() + ")";
        Instant end = expiration.truncatedTo(ChronoUnit.SECONDS);
        return hasExpired(now)
                ? "The sign-in of " + who + " expired at " + end + "; \"plinth login\" renews it"
                : "Signed in as " + who + " until " + end;
    }

    @Override
    public UserData profile() {
        return Profile.unknown(address()).user().toBuilder()
                .setDisplayName(name.isEmpty() ? address().substring(0, "0x1234".length()) : name)
                .setHasConnectedWeb3(true)
                .setVersion(1)
                .build();
    }

    @Override
    public List<AuthLink> sign(String payload, Instant now) throws IOException {
        if (hasExpired(now)) {
            throw new IOException(describe(now));
        }
        var links = new ArrayList<>(chain());
        links.add(new AuthLink("ECDSA_SIGNED_ENTITY", payload, key.sign(payload)));
        return links;
    }
}
