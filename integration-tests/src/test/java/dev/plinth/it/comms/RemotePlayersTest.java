package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Chat;
import dev.plinth.api.comms.ChatListener;
import dev.plinth.api.comms.Presence;
import java.util.ArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a scene and its player get of the others, whatever the transport. */
class RemotePlayersTest {
    private static final String ROOM = "loopback:stage";
    private static Client ada;

    @BeforeAll
    static void enter() {
        ada = new Client("Ada").enter(ROOM);
    }

    @AfterEach
    void dismiss() {
        ada.dismissStrangers();
    }

    @AfterAll
    static void leave() {
        ada.close();
    }

    @Test
    void aPlayerIsAnEntityOfTheSceneWhileStandingInIt() {
        Stranger bob = ada.visitor("Bob", ROOM);
        Presence presence = ada.engine.service(Presence.class);
        assertThat(presence.inside(ada.scene().scene())).contains(ada.address(), bob.address());

        bob.moveTo(17, 0, 4);
        ada.awaitLog("Bob leaves");
        assertThat(presence.inside(ada.scene().scene())).doesNotContain(bob.address());
        assertThat(presence.connected(ada.scene().scene())).contains(bob.address());

        bob.moveTo(12, 1, 5);
        ada.awaitLog("Bob stands at 12,1,5");
        bob.close();
        ada.engine.stepUntil(() -> ada.log("Bob leaves").size() == 2);
        assertThat(ada.log("Bob"))
                .containsExactly(
                        "Bob enters",
                        "Bob stands at 4,0,4",
                        "Bob leaves",
                        "Bob enters",
                        "Bob stands at 12,1,5",
                        "Bob leaves");
        assertThat(ada.avatarOf(bob.address())).isEmpty();
    }

    @Test
    void tenMovementsASecondBecomeAnEvenGlide() {
        Stranger cy = ada.visitor("Cy", ROOM);
        Avatar avatar = ada.avatarOf(cy.address()).orElseThrow();
        ada.engine.step(90);
        var strides = new ArrayList<Double>();
        for (int frame = 0; frame < 60; frame++) {
            if (frame % 3 == 0) {
                cy.moveTo(4.3 + frame * 0.1, 0, 4);
            }
            double before = avatar.pose().position().x;
            ada.engine.step(1);
            strides.add(avatar.pose().position().x - before);
        }
        assertThat(strides.subList(10, 60))
                .allSatisfy(stride -> assertThat(stride).isBetween(0.095, 0.105));
        ada.engine.step(10);
        assertThat(avatar.pose().position().x).isEqualTo(10);
    }

    @Test
    void othersHearWhereThePlayerGoesAndWhoTheyAre() {
        Stranger di = ada.visitor("Di", ROOM);
        ada.engine.space().player().position().set(9, 0, 7);
        var request = Packet.newBuilder();
        request.getProfileRequestBuilder().setAddress(ada.address());
        di.send(request);

        ada.engine.stepUntil(
                () ->
                        !di.heard(packet -> packet.getMovement().getPositionZ() == 7).isEmpty()
                                && !di.heard(Packet::hasProfileResponse).isEmpty());
        assertThat(
                        di.heard(Packet::hasProfileResponse)
                                .getFirst()
                                .packet()
                                .getProfileResponse()
                                .getSerializedProfile())
                .contains("\"name\":\"Ada\"", ada.address());
        assertThat(di.heard(packet -> packet.getProtocolVersion() != 100)).isEmpty();
    }

    @Test
    void aSceneHearsMessagesForItselfOnlyUnderTheSendersTrueAddress() {
        Stranger ed = ada.visitor("Ed", ROOM);
        ed.emit("another scene", "say", "{'text':'astray'}");
        ed.emit(ada.sceneId(), "say", "{'text':'hello'}");
        ada.awaitLog(ed.address() + " says hello");

        assertThat(ada.log(ed.address())).hasSize(1);
        assertThat(
                        ed.heard(
                                packet ->
                                        packet.getScene()
                                                .getData()
                                                .toStringUtf8()
                                                .contains("\"greet\"")))
                .singleElement()
                .satisfies(
                        heard ->
                                assertThat(heard.packet().getScene().getSceneId())
                                        .isEqualTo(ada.sceneId()));
    }

    @Test
    void aScenesEmoteAndItsEndReachOthers() {
        Stranger gus = ada.visitor("Gus", ROOM);
        gus.emit(ada.sceneId(), "wave", "{}");
        ada.engine.stepUntil(
                () -> !gus.heard(packet -> packet.getPlayerEmote().getIsStopping()).isEmpty());
        // A greeting repeats the emote that is playing.
        assertThat(
                        gus.heard(Packet::hasPlayerEmote).stream()
                                .map(heard -> heard.packet().getPlayerEmote())
                                .distinct())
                .map(emote -> emote.getIsStopping() ? "stop" : emote.getUrn())
                .containsExactly("wave", "stop");
    }

    @Test
    void chatGoesBothWaysAndARepeatIsDropped() {
        Stranger flo = ada.visitor("Flo", ROOM);
        var lines = new ArrayList<String>();
        var listening =
                ada.engine.provide(
                        ChatListener.class,
                        (speaker, text) ->
                                lines.add(speaker.user().getDisplayName() + ": " + text));
        flo.chat("hi", 1);
        flo.chat("hi", 1);
        flo.chat("a".repeat(Chat.MAX_LENGTH + 1), 2);
        ada.engine.step(1);
        assertThat(ada.engine.await(ada.engine.service(Chat.class).say("hello, é"))).isTrue();
        listening.unregister();

        assertThat(lines).containsExactly("Flo: hi", "Ada: hello, é");
        assertThat(flo.heard(Packet::hasChat))
                .extracting(heard -> heard.packet().getChat().getMessage())
                .containsExactly("hello, é");
    }
}
