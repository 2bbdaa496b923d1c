package dev.plinth.it.modules;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlayersTest {
    @RegisterExtension static final Probe probe = new Probe();

    @Test
    void withoutPresenceTheLocalPlayerIsAlone() {
        String me = probe.eval("UserIdentity.getUserData({}).then(({data}) => data.userId)");
        String alone = "{'players':[{'userId':" + me + "}]}";

        assertThat(me).matches("'0x[0-9a-f]{40}'");
        assertThat(probe.eval("Players.getPlayersInScene({})")).isEqualTo(alone);
        assertThat(probe.eval("Players.getPlayerData({userId: " + me + ".toUpperCase()})"))
                .isEqualTo(probe.eval("UserIdentity.getUserData({})"));
        assertThat(probe.eval("Players.getPlayerData({userId: '0xa'})")).isEqualTo("{}");

        probe.standIn(new Parcel(2, -2));
        assertThat(probe.eval("Players.getPlayersInScene({})")).isEqualTo("{'players':[]}");
        assertThat(probe.eval("Players.getConnectedPlayers({})")).isEqualTo(alone);
    }

    @Test
    void presenceSaysWhoIsConnectedAndWhoIsInside() {
        probe.provide(
                Presence.class,
                new Presence() {
                    @Override
                    public List<String> connected(Scene scene) {
                        return List.of("0xa", "0xb");
                    }

                    @Override
                    public List<String> inside(Scene scene) {
                        return List.of("0xb");
                    }

                    @Override
                    public CompletionStage<Optional<UserData>> profile(
                            Scene scene, String address) {
                        return CompletableFuture.supplyAsync(
                                () ->
                                        Optional.of(address)
                                                .filter("0xa"::equals)
                                                .map(
                                                        _ ->
                                                                UserData.newBuilder()
                                                                        .setDisplayName("Ada")
                                                                        .build()));
                    }
                });

        assertThat(probe.eval("Players.getConnectedPlayers({})"))
                .isEqualTo("{'players':[{'userId':'0xa'},{'userId':'0xb'}]}");
        assertThat(probe.eval("Players.getPlayersInScene({})"))
                .isEqualTo("{'players':[{'userId':'0xb'}]}");
        assertThat(
                        probe.eval(
                                "Players.getPlayerData({userId: '0xA'}).then(({data}) => data.displayName)"))
                .isEqualTo("'Ada'");
        assertThat(probe.eval("Players.getPlayerData({userId: '0xc'})")).isEqualTo("{}");
    }
}
