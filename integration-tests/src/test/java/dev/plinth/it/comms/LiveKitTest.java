package dev.plinth.it.comms;

import static dev.plinth.it.comms.Hosted.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.RoomAssignment;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Space;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The LiveKit transport and the services that find its rooms, against the servers of js/hosted. */
class LiveKitTest extends InLiveKitRooms {
    @Test
    void twoPlayersSeeEachOtherOnceAndShareTheScene() {
        enter(ada);
        ada.awaitLog("Ada has a sign");
        ada.engine.step(200);
        bob.engine.space().player().position().set(3, 0, 12);
        enter(bob);

        ada.with(
                bob,
                () ->
                        ada.said("Bob stands at 3,0,12", "Bob greets me", "Bob has a sign")
                                && bob.said(
                                        "Ada stands at 8,0,8", "Ada greets me", "Ada has a sign"));
        assertThat(ada.log("Bob")).containsOnlyOnce("Bob enters", "Bob greets me");
        assertThat(bob.log("Ada")).containsOnlyOnce("Ada enters", "Ada greets me");
    }

    @Test
    void aServerSeesThePlayersOfTheRoomThatItIsAssignedAndIsNoPlayer() {
        Space space = bob.engine.session().openSpace();
        RoomAssignment.of(space).assign(hosted.adapter(room, Comms.SERVER));
        TestScene served = bob.engine.observe(space.load(bob.engine.definition("authority")));
        enter(ada);

        ada.with(bob, () -> served.log().contains("roster: " + ada.address() + " at 8,8"));

        assertThat(Crowd.of(ada.engine.space()).avatars()).isEmpty();
        assertThat(Crowd.of(bob.engine.space()).avatars()).isEmpty();
        bob.engine.await(bob.engine.session().closeSpace(space));
    }

    @Test
    void aPreviewsRoomIsTheGatekeepersOrElseItsOwnAndTheLogSaysWhich() {
        String address;
        try (var cy = new Client("Cy", "comms.gatekeeper", hosted.url() + "/banned")) {
            address = cy.enter(preview(cy, "other")).address();
            cy.leave();
            cy.engine.service(Settings.class).override("comms.gatekeeper", hosted.url());
            cy.enter(preview(cy, room));

            assertThat(cy.engine.processLog())
                    .containsSubsequence(
                            "The scene room is the realm's loopback:own, because gatekeeper:"
                                    + hosted.url()
                                    + "/banned/get-scene-adapter failed: it answered 403: User is banned from this scene",
                            "Scene room: joined loopback:own",
                            "Scene room: joined livekit:" + hosted.url().replace("http", "ws"))
                    .noneMatch(line -> line.contains("access_token"));
        }
        await(bob, () -> hosted.events("LocalPreview/" + room, address).size() > 1);
        assertThat(hosted.events("LocalPreview/" + room, address))
                .containsExactly("joins", "leaves: CLIENT_INITIATED");
    }

    @Test
    void aWorldIsJoinedByASignedLogin() {
        bob.enter("signed-login:" + hosted.url() + "/worlds/" + room + ".dcl.eth/comms");

        assertThat(hosted.events(room + ".dcl.eth", bob.address())).containsExactly("joins");
    }

    @Test
    void archipelagoMovesThePlayerFromIslandToIsland() {
        String adapter = "archipelago:" + hosted.url().replace("http", "ws") + "/ws";
        bob.enter(adapter);
        assertThat(hosted.events("island-0", bob.address())).containsExactly("joins");

        bob.engine.space().player().position().x = 40;
        await(
                bob,
                () ->
                        hosted.events("island-0", bob.address())
                                .contains("leaves: CLIENT_INITIATED"));
        assertThat(hosted.events("island-1", bob.address())).containsExactly("joins");
    }

    @Test
    void anAddressedMessageReachesOnlyItsRecipientHoweverTheServerSpellsThem() {
        Stranger cy = ada.stranger("Cy");
        cy.join(hosted.adapter(room, "0x" + cy.address().substring(2).toUpperCase(Locale.ROOT)));
        Stranger di = stranger("Di");
        Stranger ed = stranger("Ed");

        ed.emit("scene", "whisper", "'" + "x".repeat(29_000) + "'", cy.address());
        ed.chat("aloud", 1);
        await(
                ada,
                () -> !cy.heard(Packet::hasChat).isEmpty() && !di.heard(Packet::hasChat).isEmpty());

        assertThat(cy.heard(Packet::hasScene))
                .extracting(Stranger.Heard::sender)
                .containsExactly(ed.address());
        assertThat(di.heard(Packet::hasScene)).isEmpty();
    }

    @Test
    void aNewcomerIsHeardBeforeTheServerTellsOfThem() {
        hosted.order("delay-updates", room, "", "600000");
        Stranger cy = stranger("Cy");
        Stranger di = stranger("Di");

        di.chat("hello", 1);
        await(ada, () -> !cy.heard(Packet::hasChat).isEmpty());

        assertThat(cy.events()).containsExactly("connected", "joined " + di.address());
    }

    @Test
    void onAPoorNetworkMessagesComeOnceAndInOrderAndPositionsConverge() {
        enter(ada);
        enter(bob);
        Stranger cy = stranger("Cy");
        ada.with(bob, () -> ada.said("Bob stands at 8,0,8"));
        hosted.order("poor-network", room, "", "true");
        try {
            var position = bob.engine.space().player().position();
            var said = new ArrayList<String>();
            await(
                    ada,
                    () -> {
                        if (said.size() < 100) {
                            cy.emit(bob.sceneId(), "say", "{'text':" + said.size() + "}");
                            said.add(cy.address() + " says " + said.size());
                            position.x -= 0.05;
                        }
                        bob.engine.step(1);
                        return bob.said(cy.address() + " says 99")
                                && ada.said("Bob stands at 3,0,8");
                    });
            assertThat(bob.log(cy.address())).isEqualTo(said);
        } finally {
            hosted.order("poor-network", room, "", "false");
        }
    }

    @Test
    void aSwapWhileAPlayerWalksKeepsTheAvatarAndLosesNoMessage() {
        enter(bob);
        Stranger cy = stranger("Cy");
        cy.moveTo(4, 0, 4);
        bob.awaitLog("Cy stands at 4,0,4");

        var watch = new SwapWatch(bob, cy, "Cy");
        watch.swap("dev.plinth.transport-livekit");

        watch.assertEachMessageCameOnceAndInOrder();
    }

    @Test
    void aBrokenSocketResumesWithTheFreshTokenAndARestartedServerIsJoinedWithItToo() {
        String adapter = hosted.adapter(room, addressOf(bob));
        bob.enter(adapter);
        Stranger cy = stranger("Cy");
        hosted.order("expire", room, "", adapter.replaceFirst(".*access_token=", ""));

        hosted.order("cut-socket", room, bob.address(), "");
        IntStream.range(0, 20).forEach(i -> cy.emit(bob.sceneId(), "say", "{'text':" + i + "}"));
        await(bob, () -> hosted.events(room, bob.address()).contains("resumes"));
        Stranger di = stranger("Di");
        di.moveTo(4, 0, 4);
        await(
                bob,
                () ->
                        bob.said("Di stands at 4,0,4", cy.address() + " says 19")
                                && !di.heard(Packet::hasMovement).isEmpty());
        assertThat(bob.log(cy.address())).hasSize(20);
        assertThat(hosted.events(room, bob.address())).containsExactly("joins", "resumes");

        hosted.order("restart", room, bob.address(), "");
        await(bob, () -> !bob.inRoom());
        await(bob, bob::inRoom);
        assertThat(bob.log("Di leaves")).isEmpty();
    }

    @Test
    void aSecondLoginOrABanEndsTheLinkForGoodAndABadTokenIsNeverQuoted() {
        Stranger first = stranger("Cy");
        try (Stranger second = first.twin().join(hosted.adapter(room, first.address()))) {
            hosted.order("ban", room, first.address(), "");
            await(ada, () -> first.events().size() > 1 && second.events().size() > 1);

            assertThat(first.events()).endsWith("refused: the same wallet has logged in elsewhere");
            assertThat(second.events()).endsWith("refused: the server sent us away");
        }
        Stranger di = ada.stranger("Di");
        assertThat(di.knock(hosted.adapter(room, di.address()) + "secret", di.address(), ""))
                .startsWith("lost: ")
                .contains("401")
                .doesNotContain("secret");
    }

    @Test
    void offlineNoAddressButLoopbackIsContacted() throws IOException {
        var outward = new ArrayList<DatagramChannel>();
        try (DatagramChannel inward = decoy(InetAddress.ofLiteral("127.0.0.1"))) {
            for (InetAddress own :
                    NetworkInterface.networkInterfaces()
                            .flatMap(NetworkInterface::inetAddresses)
                            .toList()) {
                if (own instanceof Inet4Address && !own.isLoopbackAddress()) {
                    outward.add(decoy(own));
                }
            }
            stranger("Cy");

            // Which shows that a decoy is tried when it may be.
            await(ada, () -> !drain(inward).isEmpty());
            assertThat(outward).allSatisfy(decoy -> assertThat(drain(decoy)).isEmpty());
        } finally {
            for (DatagramChannel decoy : outward) {
                decoy.close();
            }
        }
    }

    @Test
    void damagedDataHarmsNoLink() {
        Stranger cy = stranger("Cy");
        Stranger di = stranger("Di");
        var fuzzer = new Fuzzer(9, di.address(), "PA_1");
        var messages = new ArrayList<String>();
        for (int i = 0; i < 500; i++) {
            ByteString whole = LiveKitFuzzTest.fuzzed(ada, fuzzer, "Data").toByteString();
            ByteString bytes = i % 2 == 0 ? whole : fuzzer.damage(whole);
            messages.add(
                    Base64.getEncoder()
                            .encodeToString(
                                    bytes.substring(0, Math.min(bytes.size(), 1000))
                                            .toByteArray()));
        }
        hosted.order("inject", room, cy.address(), String.join(",", messages));

        di.chat("still there", 1);
        await(
                ada,
                () ->
                        !cy.heard(packet -> packet.getChat().getMessage().equals("still there"))
                                .isEmpty());
        assertThat(cy.events()).noneMatch(event -> event.startsWith("lost"));
    }

    private static SceneDefinition preview(Client client, String id) {
        SceneDefinition stage = client.stage("{}");
        var realm = new Realm("LocalPreview", hosted.url(), 0, "loopback:own", true);
        return new SceneDefinition(id, stage.name(), stage.manifest(), stage.content(), realm);
    }

    /** A socket of this test's, which the server names as a candidate and as a STUN server. */
    private DatagramChannel decoy(InetAddress address) throws IOException {
        DatagramChannel decoy = DatagramChannel.open().bind(new InetSocketAddress(address, 0));
        decoy.configureBlocking(false);
        hosted.order(
                "decoy", room, "", address.getHostAddress() + ":" + decoy.socket().getLocalPort());
        return decoy;
    }

    /** The sizes of the datagrams that have come. */
    private static List<Integer> drain(DatagramChannel channel) {
        var sizes = new ArrayList<Integer>();
        try {
            for (var into = ByteBuffer.allocate(2048);
                    channel.receive(into) != null;
                    into.clear()) {
                sizes.add(into.position());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sizes;
    }
}
