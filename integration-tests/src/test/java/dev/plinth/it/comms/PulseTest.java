package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc4.Comms.PlayerEmote;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Parcel;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Pulse transport against Plinth's own server, with a ws-room for the scene's messages. */
class PulseTest {
    /** Its engine also runs the servers and the strangers, which no swap must touch. */
    private static Client ada;

    private static Client bob;

    private RoomServer.Running pulseServer;
    private RoomServer.Running roomServer;
    private String pulse;
    private String room;

    @BeforeAll
    static void start() {
        ada = new Client("Ada");
        bob = new Client("Bob");
    }

    @BeforeEach
    void serve() throws IOException {
        pulseServer = ada.serve("dev.plinth.pulse", 0);
        roomServer = WsRoomTest.serve(ada, 0);
        pulse = "pulse:127.0.0.1:" + pulseServer.port();
        room = WsRoomTest.adapterOf(roomServer);
    }

    @AfterEach
    void leave() {
        ada.leave();
        bob.leave();
        pulseServer.close();
        roomServer.close();
    }

    @AfterAll
    static void stop() {
        bob.close();
        ada.close();
    }

    @Test
    void stateTakesPulseAndMessagesTakeTheRoom() {
        enter(ada, pulse);
        bob.engine.space().player().position().set(3, 0, 12);
        enter(bob, pulse);
        ada.with(
                bob,
                () ->
                        ada.said("Bob stands at 3,0,12", "Bob greets me", "Bob has a sign")
                                && bob.said("Ada stands at 8,0,8", "Ada greets me"));
        Stranger inRoom = ada.stranger("Cy").join(room);
        Stranger onPulse = ada.stranger("Di").join(pulse, realm());
        onPulse.moveTo(100, 0, 0);
        ada.with(bob, () -> onPulse.events().contains("joined " + bob.address()));

        bob.engine.space().player().position().set(14, 2, 1);
        ada.with(bob, () -> ada.said("Bob stands at 14,2,1"));
        inRoom.emit(bob.sceneId(), "wave", "{}", bob.address());
        ada.with(bob, () -> ada.said("Bob emotes wave 0"));

        awaitPacket(onPulse, packet -> packet.getPlayerEmote().getUrn().equals("wave"));

        assertThat(ada.log("Bob"))
                .containsOnlyOnce("Bob enters", "Bob greets me", "Bob emotes wave 0");
        assertThat(onPulse.heard(packet -> packet.getMovement().getIsInstant()))
                .extracting(Stranger.Heard::sender)
                .containsExactly(bob.address());
        assertThat(inRoom.heard(packet -> packet.hasMovement() || packet.hasPlayerEmote()))
                .isEmpty();
    }

    @Test
    void profileVersionsAndEmotesPassButNotIntoAnotherRealm() {
        Stranger elsewhere = placed("Ed", "other");
        Stranger cy = placed("Cy", "main");
        Stranger di = placed("Di", "main");
        ada.engine.stepUntil(() -> di.events().contains("joined " + cy.address()));

        cy.announce(42);
        cy.send(
                Packet.newBuilder()
                        .setPlayerEmote(PlayerEmote.newBuilder().setUrn("clap").setMask(1)));
        awaitPacket(di, packet -> packet.getProfileVersion().getProfileVersion() == 42);
        awaitPacket(
                di,
                packet ->
                        packet.getPlayerEmote().getUrn().equals("clap")
                                && packet.getPlayerEmote().getMask() == 1);
        cy.send(Packet.newBuilder().setPlayerEmote(PlayerEmote.newBuilder().setIsStopping(true)));
        awaitPacket(di, packet -> packet.getPlayerEmote().getIsStopping());
        cy.close();
        ada.engine.stepUntil(() -> di.events().contains("left " + cy.address()));

        assertThat(elsewhere.events()).containsExactly("connected");
    }

    @Test
    void aSceneListenerIsUnseenAndHearsOnlyItsParcels() {
        Stranger server = ada.stranger("Server");
        server.parcels = List.of(new Parcel(0, 0));
        assertThat(server.knock(pulse, Comms.SERVER, "main")).isEqualTo("connected");
        Stranger far = ada.stranger("Di").join(pulse, "main");
        far.moveTo(20, 0, 4);
        Stranger near = placed("Cy", "main");
        ada.engine.stepUntil(() -> server.events().size() == 2 && near.events().size() == 2);

        server.parcels = List.of(new Parcel(1, 0));
        ada.engine.stepUntil(() -> server.events().size() == 4);

        assertThat(server.events())
                .containsExactly(
                        "connected",
                        "joined " + near.address(),
                        "joined " + far.address(),
                        "left " + near.address());
        assertThat(near.events()).containsExactly("connected", "joined " + far.address());
    }

    @Test
    void aSecondLoginEndsTheFirstForGood() {
        Stranger first = placed("Cy", "main");
        first.twin().join(pulse, "main").close();
        ada.engine.stepUntil(() -> first.events().size() > 1);

        assertThat(first.events().getLast())
                .isEqualTo("refused: the same wallet has logged in elsewhere");
    }

    @Test
    void onAPoorNetworkPositionsConverge() throws IOException {
        try (var adas = new PoorNetwork(pulseServer.port(), 1);
                var bobs = new PoorNetwork(pulseServer.port(), 2)) {
            enter(ada, "pulse:" + adas.address());
            enter(bob, "pulse:" + bobs.address());
            var position = bob.engine.space().player().position();
            ada.with(bob, () -> ada.said("Bob enters"));
            for (int leg = 0; leg < 3; leg++) {
                double goal = leg % 2 == 0 ? 3 : 13;
                ada.with(
                        bob,
                        () -> {
                            position.x += Math.clamp(goal - position.x, -0.05, 0.05);
                            return Math.abs(position.x - goal) < 1e-6
                                    && ada.avatarOf(bob.address())
                                                    .orElseThrow()
                                                    .pose()
                                                    .position()
                                                    .distance(position)
                                            < 0.05;
                        });
            }

            assertThat(ada.log("Bob")).containsOnlyOnce("Bob enters").doesNotContain("Bob leaves");
            assertThat(ada.engine.processLog())
                    .noneMatch(line -> line.contains(adas.address() + " failed"));
        }
    }

    @Test
    void aSwapWhileAPlayerWalksKeepsTheAvatar() {
        enter(bob, pulse);
        Stranger cy = placed("Cy", realm());
        // Only a room carries profiles.
        Stranger voice = cy.twin().join(room);
        bob.awaitLog("Cy stands at 4,0,4");

        new SwapWatch(bob, cy, "Cy").swap("dev.plinth.transport-pulse");
        voice.close();
    }

    @Test
    void whileTheServerIsAwayMovementTakesTheRoom() throws IOException {
        enter(bob, pulse);
        Stranger inRoom = ada.stranger("Cy").join(room);
        pulseServer.close();
        bob.awaitProcessLog("failed: the server is stopping. Carrying on without Pulse");
        bob.engine.stepUntil(() -> !inRoom.heard(Packet::hasMovement).isEmpty());

        pulseServer = ada.serve("dev.plinth.pulse", pulseServer.port());
        Stranger onPulse = placed("Di", realm());
        bob.engine.stepUntil(() -> onPulse.events().contains("joined " + bob.address()));
    }

    private void enter(Client client, String adapter) {
        client.engine
                .service(Settings.class)
                .override("comms.pulse", adapter.substring("pulse:".length()));
        client.enter(room).awaitProcessLog("joined " + adapter);
    }

    private static String realm() {
        return "lsd:" + bob.stage("{}").id();
    }

    private Stranger placed(String name, String realm) {
        Stranger stranger = ada.stranger(name).join(pulse, realm);
        stranger.moveTo(4, 0, 4);
        return stranger;
    }

    private static void awaitPacket(Stranger stranger, Predicate<Packet> kind) {
        ada.engine.stepUntil(() -> !stranger.heard(kind).isEmpty());
    }
}
