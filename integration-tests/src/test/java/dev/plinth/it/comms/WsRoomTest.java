package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Settings;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The ws-room transport, against the real mini-comms and against Plinth's own server. */
class WsRoomTest {
    private static Plinth miniComms;
    private static RoomServer.Running ownServer;
    private static int rooms;

    /** Its engine also runs the server and the strangers, which no swap must touch. */
    private static Client ada;

    private static Client bob;

    enum Server {
        MINI_COMMS,
        PLINTH;

        String newRoom() {
            return (this == MINI_COMMS ? miniComms.awaitLine("ws-room:") : adapterOf(ownServer))
                    + ++rooms;
        }
    }

    @BeforeAll
    static void start() throws IOException {
        miniComms =
                Plinth.startProgram(
                        Path.of("node"),
                        Map.of(),
                        Checkout.root().resolve("integration-tests/src/test/js/mini-comms.mjs"));
        ada = new Client("Ada");
        bob = new Client("Bob");
        ownServer = serve(ada, 0);
    }

    @AfterEach
    void leave() {
        ada.leave();
        bob.leave();
    }

    @AfterAll
    static void stop() {
        ownServer.close();
        bob.close();
        ada.close();
        miniComms.close();
    }

    @ParameterizedTest
    @EnumSource
    void twoPlayersSeeEachOtherOnceAndShareTheScene(Server server) {
        String room = server.newRoom();
        ada.enter(room).awaitLog("Ada has a sign");
        ada.engine.step(200);
        bob.engine.space().player().position().set(3, 0, 12);
        bob.enter(room);

        ada.with(
                bob,
                () ->
                        ada.said("Bob stands at 3,0,12", "Bob greets me", "Bob has a sign")
                                && bob.said(
                                        "Ada stands at 8,0,8", "Ada greets me", "Ada has a sign"));
        bob.engine.space().player().position().set(5, 2, 12);
        ada.with(bob, () -> ada.said("Bob stands at 5,2,12"));
        assertThat(ada.log("Bob")).containsOnlyOnce("Bob enters", "Bob greets me");
        assertThat(bob.log("Ada")).containsOnlyOnce("Ada enters", "Ada greets me");

        ada.stranger("Cy").join(room).emit(bob.sceneId(), "wave", "{}", bob.address());
        ada.with(bob, () -> ada.said("Bob emotes wave 0"));
    }

    @ParameterizedTest
    @EnumSource
    void anAddressedMessageReachesOnlyItsRecipient(Server server) {
        String room = server.newRoom();
        Stranger cy = ada.stranger("Cy").join(room);
        Stranger di = ada.stranger("Di").join(room);
        Stranger ed = ada.stranger("Ed").join(room);
        ed.emit("scene", "whisper", "{}", cy.address());
        ed.chat("aloud", 1);

        ada.engine.stepUntil(
                () -> !cy.heard(Packet::hasChat).isEmpty() && !di.heard(Packet::hasChat).isEmpty());
        assertThat(cy.heard(Packet::hasScene))
                .extracting(Stranger.Heard::sender)
                .containsExactly(ed.address());
        assertThat(di.heard(Packet::hasScene)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aSwapWhileAPlayerWalksKeepsTheAvatarAndLosesNoMessage(Server server) {
        String room = server.newRoom();
        bob.enter(room);
        Stranger cy = ada.stranger("Cy").join(room);
        cy.moveTo(4, 0, 4);
        bob.awaitLog("Cy stands at 4,0,4");

        var watch = new SwapWatch(bob, cy, "Cy");
        watch.swap("dev.plinth.transport-ws-room");
        watch.assertEachMessageCameOnceAndInOrder();
        if (server == Server.PLINTH) {
            watch.swap("dev.plinth.comms");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSecondLoginEndsTheFirstForGood(Server server) {
        String room = server.newRoom();
        Stranger first = ada.stranger("Cy").join(room);
        first.twin().join(room).close();
        ada.engine.stepUntil(() -> first.events().size() > 1);
        assertThat(first.events().getLast()).startsWith("refused: the server sent us away");
    }

    @Test
    void aLoginUnderAnotherWalletsAddressIsRefusedAndDisturbsNobody() {
        String room = Server.PLINTH.newRoom();
        Stranger cy = ada.stranger("Cy").join(room);
        Stranger forger = ada.stranger("Forger");
        assertThat(forger.knock(room, cy.address(), ""))
                .endsWith("the chain belongs to another wallet");
        assertThat(cy.events()).containsExactly("connected");
    }

    @Test
    void anAuthoritativeScenesBinaryMessagesGoToTheServerAlone() {
        String room = Server.PLINTH.newRoom();
        Stranger server = ada.stranger("Server");
        assertThat(server.knock(room, Comms.SERVER, "")).isEqualTo("connected");
        Stranger cy = ada.stranger("Cy").join(room);
        bob.enter(room, bob.stage("{\"authoritativeMultiplayer\": true}"));

        server.emit(bob.sceneId(), "say", "{'text':'welcome'}", bob.address());
        bob.awaitLog("authoritative-server says welcome");
        bob.engine.stepUntil(() -> !server.heard(WsRoomTest::isBinary).isEmpty());
        bob.engine.space().player().position().set(9, 0, 9);
        bob.engine.stepUntil(
                () -> !cy.heard(packet -> packet.getMovement().getPositionX() == 9).isEmpty());
        assertThat(cy.heard(WsRoomTest::isBinary)).isEmpty();
        assertThat(bob.avatarOf(Comms.SERVER)).isEmpty();
    }

    @Test
    void onlyTheNamedWalletMayBeTheServer() throws IOException {
        Stranger named = ada.stranger("Server");
        ada.engine.service(Settings.class).override("room.server-wallet", named.address());
        try (var strict = serve(ada, 0)) {
            assertThat(ada.stranger("Cy").knock(adapterOf(strict), Comms.SERVER, ""))
                    .endsWith("may not be the authoritative server");
            assertThat(named.knock(adapterOf(strict), Comms.SERVER, "")).isEqualTo("connected");
        }
    }

    @Test
    void aPlayerComesBackWhenTheServerDoes() throws IOException {
        int port;
        try (var first = serve(ada, 0)) {
            port = first.port();
            bob.enter(adapterOf(first));
        }
        bob.engine.stepUntil(() -> !bob.inRoom());
        try (var _ = serve(ada, port)) {
            bob.engine.stepUntil(bob::inRoom);
        }
        assertThat(bob.engine.processLog())
                .anyMatch(
                        line ->
                                line.contains(port + "/room failed")
                                        && line.endsWith("trying again"));
    }

    private static boolean isBinary(Packet packet) {
        return packet.getScene().getData().toStringUtf8().startsWith("\u0002");
    }

    static RoomServer.Running serve(Client host, int port) throws IOException {
        return host.serve("dev.plinth.wsroom", port);
    }

    static String adapterOf(RoomServer.Running server) {
        return server.option().substring("--comms ".length());
    }
}
