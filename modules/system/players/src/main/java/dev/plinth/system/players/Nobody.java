package dev.plinth.system.players;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Who is on a server that has no room. */
record Nobody() implements Presence {
    @Override
    public List<String> connected(Scene scene) {
        return List.of();
    }

    @Override
    public List<String> inside(Scene scene) {
        return List.of();
    }

    @Override
    public CompletionStage<Optional<UserData>> profile(Scene scene, String address) {
        return CompletableFuture.completedStage(Optional.empty());
    }
}
