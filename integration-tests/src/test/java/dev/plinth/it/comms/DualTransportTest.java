package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * What goes over Pulse and what over the scene's room, with doubles for Pulse and the gatekeeper.
 */
class DualTransportTest {
    private static final String OWN_ROOM = "loopback:own";
    private static final String SCENE_ROOM = "loopback:named-by-the-gatekeeper";
    private static final String PULSE = "pulse:127.0.0.1:1";
    private static Client ada;
    private static Doubles doubles;

    @BeforeAll
    static void start() {
        ada =
                new Client(
                        "Ada",
                        "comms.pulse",
                        "127.0.0.1:1",
                        "comms.gatekeeper",
                        "http://127.0.0.1:1");
        doubles = new Doubles(ada.engine, SCENE_ROOM);
    }

    @AfterEach
    void leave() {
        ada.leave();
        doubles.reset();
    }

    @AfterAll
    static void stop() {
        ada.close();
    }

    @Test
    void movementGoesOverPulseAndSceneMessagesOverTheRoom() {
        enterPreview("b64-one");
        Stranger inRoom = ada.stranger("Bob").join(SCENE_ROOM);
        Stranger onPulse = onPulse(inRoom.twin(), "lsd:b64-one");
        onPulse.moveTo(4, 0, 4);
        ada.awaitLog("Bob stands at 4,0,4");

        walkUntilHeard(onPulse);
        assertThat(inRoom.heard(packet -> packet.hasMovement() || packet.hasProfileVersion()))
                .isEmpty();
        assertThat(inRoom.heard(Packet::hasScene)).isNotEmpty();
        assertThat(onPulse.heard(Packet::hasScene)).isEmpty();
        assertThat(doubles.asked())
                .containsExactlyInAnyOrder("pulse lsd:b64-one", "gatekeeper b64-one");
    }

    @Test
    void aPlayerOnBothIsOneAvatarWhoStaysUntilBothHaveLostThem() {
        enterPreview("b64-one");
        Stranger inRoom = ada.visitor("Bob", SCENE_ROOM);
        Stranger onPulse = onPulse(inRoom.twin(), "lsd:b64-one");
        Avatar avatar = ada.avatarOf(inRoom.address()).orElseThrow();
        var wave = Packet.newBuilder();
        wave.getPlayerEmoteBuilder().setUrn("wave").setIncrementalId(1);
        onPulse.send(wave);
        inRoom.send(wave);
        ada.awaitLog("Bob emotes wave 0");
        assertThat(avatar.emoting().count()).isEqualTo(1);

        onPulse.close();
        inRoom.moveTo(6, 0, 6);
        ada.awaitLog("Bob stands at 6,0,6");
        assertThat(ada.log("Bob")).containsOnlyOnce("Bob enters").doesNotContain("Bob leaves");
    }

    @Test
    void aPeerWithoutPulseAndTheServerStillSeeThePlayer() {
        enterPreview("b64-one");
        Stranger silent = ada.stranger("Cy").join(SCENE_ROOM);
        Stranger server = ada.stranger("Server");
        server.knock(SCENE_ROOM, Comms.SERVER, "");
        Stranger bob = ada.visitor("Bob", SCENE_ROOM);
        bob.announce(1);

        walkUntilHeard(bob);
        walkUntilHeard(server);
        assertThat(
                        silent.heard(
                                packet ->
                                        packet.hasMovement()
                                                && packet.getMovement().getPositionX() > 8))
                .isEmpty();
    }

    @Test
    void playersOfAnotherFolderAreInAnotherRealm() {
        enterPreview("b64-two");
        Stranger elsewhere = onPulse(ada.stranger("Bob"), "lsd:b64-one");
        walkUntilHeard(onPulse(ada.stranger("Cy"), "lsd:b64-two"));
        assertThat(elsewhere.events()).containsExactly("connected");
    }

    @Test
    void whenNeitherAnswersEverythingGoesOverTheRealmsRoomAndTheLogSaysSo() {
        doubles.answerWith(listener -> listener.lost("nobody is there", Duration.ofMinutes(1)));
        enterPreview("b64-one");
        walkUntilHeard(ada.visitor("Bob", OWN_ROOM));
        assertThat(ada.engine.processLog())
                .contains(
                        "Pulse: "
                                + PULSE
                                + " failed: nobody is there. Carrying on without Pulse, and trying again",
                        "The scene room is the realm's loopback:own, because gatekeeper:http://127.0.0.1:1/get-scene-adapter failed: nobody is there");
    }

    @Test
    void aSceneRunsWhileItsRoomsStaySilent() {
        doubles.answerWith(_ -> {});
        var scene = ada.engine.load(preview("b64-one"));
        ada.engine.stepUntil(() -> scene.scene().ticks() > 5 && doubles.asked().size() == 2);
        assertThat(ada.engine.service(Comms.class).inRoom(scene.scene())).isFalse();
        ada.engine.unload(scene);
    }

    @Test
    void noRoomIsJoinedBeforeTheSceneListens() {
        var scene = ada.engine.load(preview("b64-one"));
        ada.engine.stepUntil(() -> !doubles.asked().isEmpty());
        assertThat(scene.scene().ticks()).isGreaterThanOrEqualTo(2);
        ada.engine.unload(scene);
    }

    @Test
    void aSceneMayNameARoomOfItsOwnButNotPulse() {
        enterPreview("b64-one");
        assertThat(joins(PULSE)).isFalse();
        assertThat(joins("unknown:room")).isFalse();
        assertThat(joins("loopback:private")).isTrue();
        Stranger bob = ada.visitor("Bob", "loopback:private");
        bob.emit("b64-one", "say", "{'text':'hello'}");
        ada.awaitLog(bob.address() + " says hello");
    }

    private static boolean joins(String adapter) {
        var answer =
                ada.engine
                        .service(Comms.class)
                        .join(ada.scene().scene(), adapter)
                        .toCompletableFuture();
        ada.engine.stepUntil(answer::isDone);
        return answer.join();
    }

    private static void enterPreview(String entityId) {
        ada.enter(preview(entityId));
    }

    private static SceneDefinition preview(String entityId) {
        SceneDefinition stage = ada.stage("{}");
        return new SceneDefinition(
                entityId,
                stage.name(),
                stage.manifest(),
                stage.content(),
                new Realm("LocalPreview", "http://127.0.0.1:1", 0, OWN_ROOM, true));
    }

    private static Stranger onPulse(Stranger stranger, String key) {
        assertThat(stranger.knock(PULSE, stranger.address(), key)).isEqualTo("connected");
        return stranger;
    }

    private static void walkUntilHeard(Stranger listener) {
        double x = ++ada.engine.space().player().position().x;
        ada.engine.stepUntil(
                () ->
                        !listener.heard(packet -> packet.getMovement().getPositionX() == x)
                                .isEmpty());
    }
}
