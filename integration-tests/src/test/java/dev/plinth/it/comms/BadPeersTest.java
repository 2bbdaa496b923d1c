package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.scene.SceneState;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Malformed and flooding peers, on an engine and a server of the test's own. */
class BadPeersTest {
    private static final String ROOM = "loopback:rough";
    private static final String PROFILE =
            """
            {"name":"Fuzz","version":3,"avatar":{"skin":{"color":{"r":1e99,"g":"x"}},"wearables":["a",1],"emotes":[{"urn":"wave"},2]}}\
            """;
    private static Client ada;

    @BeforeAll
    static void start() {
        ada = new Client("Ada");
    }

    @AfterEach
    void leave() {
        ada.leave();
    }

    @AfterAll
    static void stop() {
        ada.close();
    }

    @Test
    void noPacketFaultsTheEngineOrGivesAnAvatarAnUnfitPose() {
        ada.enter(ROOM);
        int logged = ada.engine.processLog().size();
        for (int seed = 0; seed < 6; seed++) {
            Stranger peer = ada.stranger("Peer").join(ROOM);
            peer.moveTo(4, 0, 4);
            ada.engine.stepUntil(() -> ada.avatarOf(peer.address()).isPresent());
            Avatar avatar = ada.avatarOf(peer.address()).orElseThrow();
            var fuzzer = new Fuzzer(seed, ada.sceneId(), ada.address(), PROFILE);
            for (int frame = 0; frame < 100; frame++) {
                for (int packet = 0; packet < 8; packet++) {
                    peer.send(fuzzer.fill(Packet.newBuilder()));
                }
                ada.engine.step(1);
                assertThat(
                                avatar.pose().position().isFinite()
                                        && avatar.pose().rotation().isFinite()
                                        && avatar.velocity().isFinite())
                        .as("seed %d, frame %d", seed, frame)
                        .isTrue();
            }
        }
        assertThat(ada.engine.processLog().stream().skip(logged)).isEmpty();
        assertThat(ada.scene().state()).as(ada.scene().toString()).isEqualTo(SceneState.RUNNING);
        Stranger bob = ada.visitor("Bob", ROOM);
        bob.emit(ada.sceneId(), "say", "{'text':'still here'}");
        ada.awaitLog(bob.address() + " says still here");
    }

    @Test
    void aFloodPushesOutNobodyElsesMessages() {
        ada.enter(ROOM);
        Stranger bob = ada.visitor("Bob", ROOM);
        Stranger flooder = ada.visitor("Cy", ROOM);
        bob.emit(ada.sceneId(), "say", "{'text':'before'}");
        for (int i = 0; i < 20_000; i++) {
            flooder.emit(ada.sceneId(), "noise", "{}", ada.address());
        }
        bob.emit(ada.sceneId(), "say", "{'text':'after'}");

        ada.awaitLog(bob.address() + " says after");
        assertThat(ada.log(bob.address())).hasSize(2);
        assertThat(ada.engine.processLog())
                .containsOnlyOnce(
                        flooder.address() + " is sending too fast; the excess is dropped");
    }

    @Test
    void aProfileCannotClaimAnotherAddress() {
        ada.enter(ROOM);
        Stranger bob = ada.visitor("Bob", ROOM);
        Avatar avatar = ada.avatarOf(bob.address()).orElseThrow();
        bob.announce(2);
        bob.sendProfile(
                "{'userId': '%s', 'name': 'Ada', 'version': 3, 'avatar': {}}"
                        .formatted(ada.address()));
        bob.sendProfile("{'name': 'Robert', 'version': 2, 'avatar': {}}");

        ada.engine.stepUntil(() -> avatar.profile().user().getVersion() > 1);
        assertThat(avatar.profile().user().getDisplayName()).isEqualTo("Robert");
    }

    @Test
    void theServerHoldsAFloodBackAndLosesNoneOfIt() throws IOException {
        try (RoomServer.Running server = WsRoomTest.serve(ada, 0)) {
            Stranger bob = ada.stranger("Bob").join(WsRoomTest.adapterOf(server));
            Stranger flooder = ada.stranger("Cy").join(WsRoomTest.adapterOf(server));
            long start = System.nanoTime();
            // Over a second's allowance.
            List<Double> stamps = IntStream.range(0, 60).mapToObj(Double::valueOf).toList();
            stamps.forEach(stamp -> flooder.chat("a".repeat(60_000), stamp));

            ada.engine.stepUntil(() -> bob.heard(Packet::hasChat).size() == stamps.size());
            assertThat(bob.heard(Packet::hasChat))
                    .extracting(heard -> heard.packet().getChat().getTimestamp())
                    .isEqualTo(stamps);
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .isGreaterThan(Duration.ofSeconds(1));
        }
    }

    @Test
    void damagedLoginsAreDroppedAndTheServerGoesOn() throws IOException {
        try (RoomServer.Running server = WsRoomTest.serve(ada, 0)) {
            String room = WsRoomTest.adapterOf(server);
            Stranger bob = ada.stranger("Bob").join(room);
            var fuzzer = new Fuzzer(1, bob.address(), "authoritative-server");
            var hello = WsPacket.newBuilder();
            hello.getPeerIdentificationBuilder().setAddress(bob.address());
            for (int round = 0; round < 80; round++) {
                WebSocket socket =
                        ada.engine.await(
                                ada.engine
                                        .service(Network.class)
                                        .forEngine()
                                        .connect(
                                                URI.create(room.substring("ws-room:".length())),
                                                List.of("rfc5")));
                for (int turn = 0; turn < 4; turn++) {
                    ByteString bytes =
                            (turn == 0 ? hello : fuzzer.fill(WsPacket.newBuilder()))
                                    .build()
                                    .toByteString();
                    var _ = socket.send(new WebSocket.Binary(fuzzer.damage(bytes)));
                }
                while (ada.engine.await(socket.receive()).stream()
                        .noneMatch(WebSocket.Closed.class::isInstance)) {
                    // Until the server hangs up.
                }
            }
            Stranger cy = ada.stranger("Cy").join(room);
            ada.engine.stepUntil(() -> bob.events().size() > 1);
            assertThat(bob.events()).containsExactly("connected", "joined " + cy.address());
        }
    }
}
