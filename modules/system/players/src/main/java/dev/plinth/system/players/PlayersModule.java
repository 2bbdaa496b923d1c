package dev.plinth.system.players;

import static java.util.concurrent.CompletableFuture.completedStage;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import decentraland.kernel.apis.Players.GetConnectedPlayersRequest;
import decentraland.kernel.apis.Players.GetPlayerDataRequest;
import decentraland.kernel.apis.Players.GetPlayersInSceneRequest;
import decentraland.kernel.apis.Players.PlayerListResponse;
import decentraland.kernel.apis.Players.PlayersGetUserDataResponse;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.text.Letters;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Tells a scene who is here. Without a {@link Presence}, that is the local player alone. */
@Component
@ModuleName("Players")
public final class PlayersModule implements KernelModule {
    private final Services services;

    @Activate
    public PlayersModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.io(
                "getPlayerData",
                GetPlayerDataRequest.class,
                (scene, request) ->
                        profile(scene, Letters.lower(request.getUserId()))
                                .thenApply(PlayersModule::data));
        exports.io(
                "getConnectedPlayers",
                GetConnectedPlayersRequest.class,
                (scene, _) -> connected(scene).thenApply(PlayersModule::list));
        exports.io(
                "getPlayersInScene",
                GetPlayersInSceneRequest.class,
                (scene, _) -> inside(scene).thenApply(PlayersModule::list));
    }

    private CompletionStage<Optional<UserData>> profile(Scene scene, String address) {
        return presence(scene)
                .map(presence -> presence.profile(scene, address))
                .orElseGet(
                        () ->
                                localPlayer()
                                        .thenApply(
                                                local ->
                                                        Optional.of(local)
                                                                .filter(
                                                                        _ ->
                                                                                local.getUserId()
                                                                                        .equals(
                                                                                                address))));
    }

    private CompletionStage<List<String>> connected(Scene scene) {
        return presence(scene)
                .map(presence -> completedStage(presence.connected(scene)))
                .orElseGet(this::alone);
    }

    private CompletionStage<List<String>> inside(Scene scene) {
        return presence(scene)
                .map(presence -> completedStage(presence.inside(scene)))
                .orElseGet(
                        () ->
                                scene.space()
                                        .post(
                                                () ->
                                                        scene.definition()
                                                                .manifest()
                                                                .covers(
                                                                        scene.space()
                                                                                .player()
                                                                                .position()))
                                        .thenCompose(
                                                here ->
                                                        here
                                                                ? alone()
                                                                : completedStage(List.of())));
    }

    /** Empty where the local player is alone. */
    private Optional<Presence> presence(Scene scene) {
        return services.find(Presence.class)
                .or(() -> Optional.of(new Nobody()).filter(_ -> scene.space().authoritative()));
    }

    private CompletionStage<List<String>> alone() {
        return localPlayer().thenApply(local -> List.of(local.getUserId()));
    }

    private CompletionStage<UserData> localPlayer() {
        return Identity.forScene(services, Identity::profile);
    }

    private static PlayersGetUserDataResponse data(Optional<UserData> profile) {
        var response = PlayersGetUserDataResponse.newBuilder();
        profile.ifPresent(response::setData);
        return response.build();
    }

    private static PlayerListResponse list(List<String> addresses) {
        var response = PlayerListResponse.newBuilder();
        addresses.forEach(address -> response.addPlayersBuilder().setUserId(address));
        return response.build();
    }
}
