package dev.plinth.comms;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Answers each scene from its own space, so that a server's tenants see only their own players. */
record SpacesPresence(Map<Space, Hub> hubs) implements Presence {
    @Override
    public List<String> connected(Scene scene) {
        return of(scene).map(presence -> presence.connected(scene)).orElse(List.of());
    }

    @Override
    public List<String> inside(Scene scene) {
        return of(scene).map(presence -> presence.inside(scene)).orElse(List.of());
    }

    @Override
    public CompletionStage<Optional<UserData>> profile(Scene scene, String address) {
        return of(scene)
                .map(presence -> presence.profile(scene, address))
                .orElseGet(() -> CompletableFuture.completedStage(Optional.empty()));
    }

    private Optional<Presence> of(Scene scene) {
        return Optional.ofNullable(hubs.get(scene.space())).flatMap(Hub::presence);
    }
}
