package dev.plinth.pulse.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.TextFormat;
import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseServer.ServerMessage;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.scene.Parcel;
import dev.plinth.pulse.enet.Ear;
import dev.plinth.pulse.enet.Wire;
import dev.plinth.pulse.wire.Babble;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The client, against a server whose every message the test writes. */
class ConversationTest implements RoomListener {
    private final List<String> heard = new ArrayList<>();
    private final List<Movement> movements = new ArrayList<>();
    private List<Parcel> parcels = List.of(new Parcel(0, 0));
    private Ear server;
    private Wire wire;
    private Conversation conversation;

    @Test
    void aPlayerWithNoPlaceYetTeleportsFirst() throws Exception {
        admit("0xme");
        var packet = Packet.newBuilder();
        packet.getMovementBuilder().setPositionX(8.7f).setPositionY(0.1f).setPositionZ(4.7f);
        conversation.send(packet.build());
        conversation.send(packet.build());
        wire.run(50);

        // As protobufjs writes it.
        assertThat(HexFormat.of().formatHex(server.packets.getFirst().toByteArray()))
                .isEqualTo("3a1108e8fa02108b011804204b2a046d61696e");
        assertThat(sent())
                .extracting(message -> message.getMessageCase().name())
                .containsExactly("TELEPORT", "INPUT", "INPUT");
    }

    @Test
    void aPlayerWhoLeavesTheGridLeavesPulse() throws Exception {
        admit("0xme");
        conversation.send(
                Packet.newBuilder()
                        .setMovement(Movement.newBuilder().setPositionX(166 * 16))
                        .build());
        wire.run(50);

        assertThat(sent()).isEmpty();
        assertThat(heard)
                .containsExactly(
                        "lost for 3 s: the player is outside its grid, -152,-152 to 165,160");
    }

    @Test
    void aListenerFollowsTheLoadedParcelsAndSaysNothingElse() throws Exception {
        admit(Comms.SERVER);
        conversation.send(Packet.newBuilder().setMovement(Movement.getDefaultInstance()).build());
        conversation.tick();
        parcels = IntStream.range(0, 36).mapToObj(i -> new Parcel(i % 6 - 2, i / 6 - 1)).toList();
        conversation.tick();
        conversation.tick();
        wire.run(50);

        assertThat(server.packets)
                .extracting(packet -> HexFormat.of().formatHex(packet.toByteArray()))
                .containsExactly("4a120a100a046d61696e12080803100118062008");
    }

    @Test
    void deltasBuildOnTheirBaselineAndPresentZerosCount() throws Exception {
        admit("0xme");
        join(7, "0xA", 5, 2_399_999_900L);
        conversation.received(ByteString.fromHex("1a100807100518082080b0b4f80830004800"));

        assertThat(heard)
                .containsExactly("joined 0xa", "0xa has version 3", "0xa is at 16", "0xa is at 0");
        assertThat(movements).extracting(Movement::getTimestamp).containsExactly(0f, 0.1f);
    }

    @Test
    void aGapIsAskedAboutOnceAndStaleNewsIsDropped() throws Exception {
        admit("0xme");
        join(7, "0xa", 5, 0);
        heard.clear();
        say("player_state_delta {subject_id: 7 baseline_seq: 4 new_seq: 5 position_x: 16}");
        say("player_state_delta {subject_id: 7 baseline_seq: 4 new_seq: 6 position_x: 16}");
        say("player_state_delta {subject_id: 8 baseline_seq: 5 new_seq: 6 position_x: 16}");
        assertThat(sent()).isEmpty();
        say("player_state_delta {subject_id: 7 baseline_seq: 6 new_seq: 7 position_x: 16}");
        say("player_state_delta {subject_id: 7 baseline_seq: 7 new_seq: 8 position_x: 16}");
        assertThat(sent()).containsExactly(resync(5));

        say(
                "player_state_full {subject_id: 7 sequence: 8 state {parcel_index: 48488 position_x: 32}}");
        say("emote_started {subject_id: 7 sequence: 6 emote_id: 'wave' mask: 1 player_state {}}");
        say("player_state_delta {subject_id: 7 baseline_seq: 8 new_seq: 11 position_x: 48}");
        say("player_state_delta {subject_id: 7 baseline_seq: 12 new_seq: 13 position_x: 64}");

        assertThat(heard).containsExactly("0xa is at 2", "0xa emotes wave 1", "0xa is at 3");
        assertThat(sent()).containsExactly(resync(5), resync(11));
        assertThat(movements).extracting(Movement::getTimestamp).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "44, 1"})
    void oneWhoFallsSilentInMidStrideIsAskedAboutOnce(int velocity, int resyncs) throws Exception {
        admit("0xme");
        join(7, "0xa", 5, 0);
        say(
                "player_state_delta {subject_id: 7 baseline_seq: 5 new_seq: 6 velocity_x: %d}"
                        .formatted(velocity));
        for (int i = 0; i < 20; i++) {
            conversation.tick();
            if (i == 10) {
                say(
                        "player_state_full {subject_id: 7 sequence: 6 state {parcel_index: 48488 position_x: 255 velocity_x: %d}}"
                                .formatted(velocity));
            }
        }
        wire.run(50);
        assertThat(sent()).hasSize(resyncs);
    }

    @Test
    void otherRealmsAreKeptOut() throws Exception {
        admit("0xme");
        say("player_joined {user_id: '0xb' realm: 'other' state {subject_id: 8}}");
        join(7, "0xa", 5, 0);
        heard.clear();
        say("teleported {subject_id: 7 sequence: 6 state {parcel_index: 48489}}");
        say("teleported {subject_id: 7 sequence: 7 realm: 'main' state {parcel_index: 48490}}");
        say("teleported {subject_id: 7 sequence: 8 realm: 'other' state {}}");
        say("player_left {subject_id: 7}");
        say("player_left {subject_id: 8}");

        assertThat(heard).containsExactly("0xa is at 32", "left 0xa");
        assertThat(movements.getLast().getIsInstant()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWalletsOlderLoginDoesNotTakeItAway(boolean olderFirst) throws Exception {
        admit("0xme");
        for (int id : olderFirst ? List.of(1, 2) : List.of(2, 1)) {
            join(id, "0xa", 5, 1000L * id);
        }
        assertThat(movements).hasSize(olderFirst ? 2 : 1);
        heard.clear();
        say("player_left {subject_id: 1}");
        say(
                "player_state_delta {subject_id: 2 baseline_seq: 5 new_seq: 6 server_tick: 3000 position_x: 16}");
        join(2, "0xb", 1, 4000);

        assertThat(heard).startsWith("0xa is at 1", "left 0xa", "joined 0xb");
    }

    @ParameterizedTest
    @CsvSource({
        "0 1 2 3 99, lost for 3 s",
        "6, lost for 60 s",
        "7 8, lost for 10 s",
        "17 18, lost for 0 s",
        "4 5 9 10 11 12 13 14 15 16 19, refused"
    })
    void eachReasonHasItsRetryRule(String reasons, String rule) throws Exception {
        for (String reason : reasons.split(" ", -1)) {
            admit("0xme");
            server.peer.disconnect(Integer.parseInt(reason));
            wire.run(50);
            assertThat(heard).singleElement().asString().startsWith(rule + ": ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "expired, 'lost for 3 s: the login was not accepted: expired'",
        "banned, 'refused: this wallet is banned'"
    })
    void aFailedHandshakeEndsTheLink(String error, String outcome) throws Exception {
        connect("0xme");
        say("handshake {error: '%s'}".formatted(error));
        assertThat(heard).containsExactly(outcome);
        assertThat(server.events).endsWith("disconnected 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.1:7777", "[2001:db8::1]:7777", "pulse.invalid:7777"})
    void offlineOnlyLoopbackIsFound(String address) throws Exception {
        assertThatThrownBy(() -> Endpoint.resolve(address, true))
                .hasMessageEndingWith("is refused: the engine is offline");
        for (String near : List.of("LocalHost:1", "127.0.0.1:1", "[::1]:1")) {
            assertThat(Endpoint.resolve(near, true).getAddress().isLoopbackAddress()).isTrue();
        }
    }

    @Test
    void aBabblingServerThrowsNothingAndPlacesNobodyOutsideTheGrid() throws Exception {
        for (int seed = 0; seed < 300; seed++) {
            admit("0xme");
            var babble = new Babble(seed);
            for (int i = 0; i < 100; i++) {
                conversation.received(babble.next(ServerMessage.newBuilder()));
                conversation.tick();
            }
        }
        assertThat(movements)
                .hasSizeGreaterThan(1000)
                .allMatch(
                        at ->
                                Math.abs(at.getPositionX()) < 2700
                                        && Math.abs(at.getPositionZ()) < 2700
                                        && at.getPositionY() <= 200
                                        && Float.isFinite(at.getTimestamp()));
    }

    private void connect(String self) {
        var ticket =
                new Ticket(
                        "",
                        self,
                        null,
                        null,
                        "main",
                        Optional.empty(),
                        false,
                        () -> parcels,
                        Optional::empty);
        server = new Ear();
        wire =
                new Wire(
                        1,
                        peer ->
                                conversation =
                                        new Conversation(peer, ticket, ByteString.EMPTY, this),
                        server::of);
        wire.run(50);
    }

    private void admit(String self) throws Exception {
        connect(self);
        assertThat(sent())
                .singleElement()
                .matches(
                        self.equals(Comms.SERVER)
                                ? ClientMessage::hasSceneListenerHandshake
                                : ClientMessage::hasHandshake);
        say("handshake {success: true}");
        assertThat(heard).endsWith("connected");
        heard.clear();
        server.packets.clear();
    }

    private void join(int id, String wallet, int sequence, long tick) throws Exception {
        say(
                "player_joined {user_id: '%s' realm: 'main' profile_version: 3 state {subject_id: %d sequence: %d server_tick: %d state {parcel_index: 48488 position_x: 255}}}"
                        .formatted(wallet, id, sequence, tick));
    }

    private void say(String text) throws Exception {
        server.peer.send(0, TextFormat.parse(text, ServerMessage.class).toByteString(), true);
        wire.run(50);
    }

    private List<ClientMessage> sent() throws InvalidProtocolBufferException {
        var messages = new ArrayList<ClientMessage>();
        for (ByteString packet : server.packets) {
            messages.add(ClientMessage.parseFrom(packet));
        }
        return messages;
    }

    private static ClientMessage resync(int known) throws Exception {
        return TextFormat.parse(
                "resync {subject_id: 7 known_seq: " + known + "}", ClientMessage.class);
    }

    @Override
    public void connected() {
        heard.add("connected");
    }

    @Override
    public void joined(String peer) {
        heard.add("joined " + peer);
    }

    @Override
    public void left(String peer) {
        heard.add("left " + peer);
    }

    @Override
    public void received(String peer, Packet packet) {
        if (packet.hasMovement()) {
            movements.add(packet.getMovement());
            heard.add(peer + " is at " + Math.round(packet.getMovement().getPositionX()));
        } else if (packet.hasPlayerEmote()) {
            heard.add(
                    peer
                            + " emotes "
                            + packet.getPlayerEmote().getUrn()
                            + " "
                            + packet.getPlayerEmote().getMask());
        } else {
            heard.add(peer + " has version " + packet.getProfileVersion().getProfileVersion());
        }
    }

    @Override
    public void redirected(String adapter) {
        throw new AssertionError(adapter);
    }

    @Override
    public void lost(String reason, Duration wait) {
        heard.add("lost for " + wait.toSeconds() + " s: " + reason);
    }

    @Override
    public void refused(String reason) {
        heard.add("refused: " + reason);
    }
}
