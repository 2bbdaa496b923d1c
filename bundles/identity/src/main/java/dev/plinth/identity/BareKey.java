package dev.plinth.identity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.identity.AuthLink;
import java.time.Instant;
import java.util.List;

/** A key that signs for itself, with no ephemeral key between. Thread-safe. */
record BareKey(String name, EthereumKey key) implements Account {
    @Override
    public UserData profile() {
        return new Guest(name, key).profile();
    }

    @Override
    public List<AuthLink> sign(String payload, Instant now) {
        return List.of(
                new AuthLink("SIGNER", key.address(), ""),
                new AuthLink("ECDSA_SIGNED_ENTITY", payload, key.sign(payload)));
    }
}
