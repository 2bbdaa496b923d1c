package dev.plinth.it.avatars;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.identity.Identity;
import dev.plinth.it.comms.Stranger;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** PlayerIdentityData, AvatarBase and AvatarEquippedData, from the profiles that a realm has. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class) // The room, once planned, stays.
class PlayerProfileTest {
    private static final String AVATAR =
"""
'bodyShape': '%s', 'wearables': ['urn:hat'], 'forceRender': ['hair'], 'skin': {'color': {'r': 1, 'g': 0, 'b': 0}},
'emotes': [{'slot': 1, 'urn': 'clap'}, {'slot': 0, 'urn': 'wave'}]"""
                    .formatted(Boutique.FEMALE);
    private static final String DESCRIBE =
"""
(entity => [PlayerIdentityData.get(entity).isGuest, AvatarBase.get(entity).name, AvatarBase.get(entity).skinColor.r,
  AvatarEquippedData.get(entity).wearableUrns, AvatarEquippedData.get(entity).emoteUrns].join(' '))""";

    @RegisterExtension static final Catwalk walk = new Catwalk(true);

    @Test
    @Order(1)
    void aWalletWearsItsDeployedProfileWithNoRoomToJoin() {
        String address = "0x" + "d4".repeat(20);
        UserData wallet =
                Profile.unknown(address).user().toBuilder().setHasConnectedWeb3(true).build();
        walk.boutique.profile(address, "Dee", AVATAR);
        var identity = walk.engine.provide(Identity.class, new Wallet(wallet));
        walk.crowd().setLocal(Profile.of(wallet));
        walk.engine.step(12);

        assertThat(walk.eval(DESCRIBE + "(me)")).isEqualTo("\"false Dee 1 urn:hat wave,clap\"");
        walk.run(
                "globalThis.require('~system/UserIdentity').getUserData({}).then(({data}) => console.log(data.avatar.wearables.join()))");
        assertThat(walk.scene.log()).endsWith("urn:hat");
        identity.unregister();
    }

    @Test
    void aPeerWhoSendsNoProfileIsLookedUpInTheRealm() {
        try (var peer = new Stranger(walk.engine, "Eve").reticent()) {
            walk.boutique.profile(peer.address(), "Eve", AVATAR);
            walk.engine.service(Settings.class).override("comms.adapter", "loopback:boutique");
            walk.reenter();
            peer.join("loopback:boutique");
            walk.engine.stepUntil(
                    () -> walk.engine.service(Comms.class).inRoom(walk.scene.scene()));
            peer.moveTo(4, 0, 4);
            walk.engine.stepUntil(
                    () ->
                            walk.crowd().avatars().stream()
                                    .anyMatch(avatar -> avatar.profile().user().getVersion() == 3));
            walk.engine.step(3);

            assertThat(walk.eval(DESCRIBE + "(entityOf('" + peer.address() + "'))"))
                    .isEqualTo("\"false Eve 1 urn:hat wave,clap\"");
            assertThat(walk.crowd().avatars().iterator().next().profile().forceRender())
                    .containsExactly("hair");
        }
    }

    private record Wallet(UserData user) implements Identity {
        @Override
        public CompletionStage<UserData> profile() {
            return CompletableFuture.completedStage(user);
        }

        @Override
        public CompletionStage<List<AuthLink>> sign(String payload) {
            return CompletableFuture.failedStage(new IOException("it has no key"));
        }

        @Override
        public CompletionStage<Map<String, String>> signRequest(
                String method, String path, Map<String, ?> metadata) {
            return CompletableFuture.failedStage(new IOException("it has no key"));
        }
    }
}
