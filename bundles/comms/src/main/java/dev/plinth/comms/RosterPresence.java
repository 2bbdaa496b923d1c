package dev.plinth.comms;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Answers from the players who are shown, on any thread. */
record RosterPresence(Roster roster, Optional<Profile> local, Supplier<Parcel> standing)
        implements Presence {
    @Override
    public List<String> connected(Scene scene) {
        return standingOn(_ -> true);
    }

    @Override
    public List<String> inside(Scene scene) {
        SceneManifest manifest = scene.definition().manifest();
        return manifest.portable() || scene.space().authoritative()
                ? connected(scene)
                : standingOn(Set.copyOf(manifest.parcels())::contains);
    }

    @Override
    public CompletionStage<Optional<UserData>> profile(Scene scene, String address) {
        return CompletableFuture.completedStage(
                local.filter(profile -> profile.address().equals(address))
                        .or(() -> roster.find(address).map(peer -> peer.profile))
                        .map(Profile::user));
    }

    private List<String> standingOn(Predicate<Parcel> land) {
        return Stream.concat(
                        local.filter(_ -> land.test(standing.get())).map(Profile::address).stream(),
                        roster.peers().stream()
                                .filter(
                                        peer ->
                                                Optional.ofNullable(peer.parcel)
                                                        .filter(land)
                                                        .isPresent())
                                .map(peer -> peer.address)
                                .sorted())
                .toList();
    }
}
