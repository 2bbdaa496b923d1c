package dev.plinth.comms;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.scene.Catalog;
import dev.plinth.api.scene.Realm;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Finds the profiles that wallets have deployed. Any thread. */
record Profiles(Services services) {
    /** Rooms are joined in the default looks rather than late. */
    private static final int PATIENCE_SECONDS = 5;

    /** JSON, or nothing if it cannot be had. */
    CompletableFuture<String> deployed(Optional<Realm> realm, String address) {
        return realm.flatMap(
                        here ->
                                services.find(Catalog.class)
                                        .map(catalog -> catalog.profile(here, address)))
                .map(answer -> answer.toCompletableFuture().exceptionally(_ -> ""))
                .orElseGet(() -> CompletableFuture.completedFuture(""));
    }

    /** Fails if the player has no identity. */
    CompletableFuture<Profile> own(Optional<Realm> realm) {
        return Identity.forScene(services, Identity::profile)
                .thenCompose(user -> dressed(realm, user))
                .toCompletableFuture();
    }

    private CompletableFuture<Profile> dressed(Optional<Realm> realm, UserData user) {
        return user.getHasConnectedWeb3()
                ? deployed(realm, user.getUserId())
                        .completeOnTimeout("", PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .thenApply(
                                json ->
                                        ProfileJson.read(user.getUserId(), json)
                                                .orElseGet(() -> Profile.of(user)))
                : CompletableFuture.completedFuture(Profile.of(user));
    }
}
