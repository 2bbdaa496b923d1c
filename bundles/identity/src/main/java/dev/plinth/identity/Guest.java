package dev.plinth.identity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.identity.AuthLink;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A player whose wallet is a key on this machine. Thread-safe. */
final class Guest implements Account {
    private static final Duration DELEGATION_LIFE = Duration.ofDays(30);
    private static final Duration RENEWAL_MARGIN = Duration.ofDays(1);
    private static final DateTimeFormatter EXPIRATION =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
                    .withZone(ZoneOffset.UTC);

    private final String name;
    private final EthereumKey wallet;
    private @Nullable Delegation delegation;

    /** An ephemeral key, and the link in which the wallet vouches for it. */
    private record Delegation(EthereumKey key, AuthLink link, Instant expiration) {}

    Guest(String name, EthereumKey wallet) {
        this.name = name;
        this.wallet = wallet;
    }

    @Override
    public UserData profile() {
        // Scenes read the avatar's fields without checking that there is one.
        return Profile.unknown(wallet.address()).user().toBuilder()
                .setDisplayName(name)
                .setVersion(1)
                .build();
    }

    @Override
    public List<AuthLink> sign(String payload, Instant now) {
        Delegation current = delegation(now);
        return List.of(
                new AuthLink("SIGNER", wallet.address(), ""),
                current.link(),
                new AuthLink("ECDSA_SIGNED_ENTITY", payload, current.key().sign(payload)));
    }

    private synchronized Delegation delegation(Instant now) {
        if (delegation == null || now.plus(RENEWAL_MARGIN).isAfter(delegation.expiration())) {
            EthereumKey key = EthereumKey.random();
            Instant expiration = now.plus(DELEGATION_LIFE);
            String text =
                    "Decentraland Login\nEphemeral address: "
                            + key.address()
                            + "\nExpiration: "
                            + EXPIRATION.format(expiration);
            delegation =
                    new Delegation(
                            key,
                            new AuthLink("ECDSA_EPHEMERAL", text, wallet.sign(text)),
                            expiration);
        }
        return delegation;
    }
}
