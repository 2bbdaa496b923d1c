package dev.plinth.identity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.identity.AuthLink;
import java.io.IOException;
import java.time.Instant;
import java.util.List;

/** Whom the player plays as. Thread-safe. */
sealed interface Account permits BareKey, Guest, SignIn {
    UserData profile();

    /** The auth chain from the account's address to a payload. */
    List<AuthLink> sign(String payload, Instant now) throws IOException;
}
