package dev.plinth.pulse.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.TextFormat;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseServer.ServerMessage;
import dev.plinth.pulse.enet.Ear;
import dev.plinth.pulse.enet.Wire;
import dev.plinth.pulse.wire.Babble;
import dev.plinth.pulse.wire.States;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server, against clients whose every message the test writes. A login is "WALLET TIME". */
class HallTest {
    private static final int ORIGIN = 48488;

    private final List<Wire> wires = new ArrayList<>();
    private final Hall hall =
            new Hall(
                    (login, answer) -> {
                        String[] words = login.toStringUtf8().split(" ", -1);
                        answer.accept(
                                words.length == 2
                                        ? new Hall.Login(words[0], words[1].hashCode())
                                        : new Hall.Denied("unsigned"));
                    },
                    0);
    private long now;

    @Test
    void aNewcomerLearnsOfAnEmoteWhichEndsOnTime() throws Exception {
        Ear ada = player("ada", "main", ORIGIN);
        say(ada, "profile_announcement {version: 9}");
        say(
                ada,
                "emote_start {emote_id: 'wave' duration_ms: 2000 mask: 1 player_state {parcel_index: 48488}}");
        Ear bob = player("bob", "main", ORIGIN);
        List<ServerMessage> first = heard(bob);
        assertThat(first)
                .extracting(HallTest::kind)
                .containsExactly("HANDSHAKE", "PLAYER_JOINED", "EMOTE_STARTED");
        assertThat(first.get(1).getPlayerJoined().getProfileVersion()).isEqualTo(9);
        assertThat(first.get(2).getEmoteStarted().getMask()).isOne();

        run(2000);
        assertThat(heard(bob))
                .singleElement()
                .extracting(message -> message.getEmoteStopped().getReason().name() + kind(message))
                .isEqualTo("COMPLETEDEMOTE_STOPPED");
    }

    @ParameterizedTest
    @CsvSource({"1, 40", "3, 20", "12, 10", "13, 0"})
    void deltasThinOutWithDistance(int parcelsAway, int deltas) throws Exception {
        Ear ada = player("ada", "main", ORIGIN);
        Ear bob = player("bob", "main", ORIGIN + parcelsAway);
        for (int step = 1; step <= 40; step++) {
            // However many come, only the last is passed on.
            for (int i = 0; i < 5; i++) {
                send(
                        ada,
                        "input {state {parcel_index: 48488 position_y: %d rotation_y: %d}}"
                                .formatted(step, i));
            }
            run(50);
        }
        run(400);
        assertThat(heard(bob).stream().filter(ServerMessage::hasPlayerStateDelta))
                .hasSizeBetween(deltas, deltas + Math.min(deltas, 1));
    }

    @Test
    void aResyncIsAnsweredOnlyOfThoseInSight() throws Exception {
        player("ada", "main", ORIGIN);
        player("bob", "other", ORIGIN);
        Ear cy = player("cy", "main", ORIGIN);
        cy.packets.clear();
        say(cy, "resync {subject_id: 1}");
        assertThat(heard(cy)).isEmpty();
        say(cy, "resync {subject_id: 0}");
        assertThat(heard(cy)).extracting(HallTest::kind).containsExactly("PLAYER_STATE_FULL");
    }

    @Test
    void aLoginServesOnceAndANewOneEndsTheOlder() throws Exception {
        Ear first = player("ada", "main", ORIGIN);
        Ear replay = player("ada", "main", ORIGIN);
        assertThat(replay.events).endsWith("disconnected 14");
        assertThat(first.events).containsExactly("connected");

        say(connect(), "handshake {auth_chain: 'ada later'}");
        assertThat(first.events).endsWith("disconnected 4");
    }

    @Test
    void aClientHasTwoAttemptsAndThirtySeconds() throws Exception {
        Ear clumsy = connect();
        Ear idle = connect();
        for (int i = 0; i < 3; i++) {
            say(clumsy, "handshake {}");
        }
        assertThat(heard(clumsy))
                .extracting(message -> message.getHandshake().getError())
                .containsExactly("unsigned", "unsigned");
        assertThat(clumsy.events).endsWith("disconnected 3");
        run(30_000);
        assertThat(idle.events).endsWith("disconnected 2");
    }

    @ParameterizedTest
    @CsvSource({
        "input {}, 11",
        "input {state {position_x: 256}}, 11",
        "input {state {parcel_index: 99534}}, 11",
        "emote_start {duration_ms: 60001 player_state {}}, 12",
        "emote_start {}, 12",
        "teleport {}, 13"
    })
    void aBadFieldEndsOnlyItsSender(String message, int reason) throws Exception {
        Ear ada = player("ada", "main", ORIGIN);
        Ear bob = player("bob", "main", ORIGIN);
        say(ada, message);
        assertThat(ada.events).endsWith("disconnected " + reason);
        assertThat(heard(bob))
                .extracting(HallTest::kind)
                .containsExactly("HANDSHAKE", "PLAYER_JOINED", "PLAYER_LEFT");
    }

    @Test
    void babblingClientsHarmNobody() throws Exception {
        Ear witness = player("witness", "main", 0);
        for (int seed = 0; seed < 200; seed++) {
            var babble = new Babble(seed);
            Ear babbler = connect();
            if (seed % 4 > 0) {
                say(
                        babbler,
                        (seed % 4 == 1
                                        ? "scene_listener_handshake {auth_chain: 'babbler %d' aoi {realm: 'main' parcel_rects {}}}"
                                        : "handshake {auth_chain: 'babbler %d'}")
                                .formatted(seed));
            }
            for (int i = 0; i < 60 && babbler.events.size() == 1; i++) {
                babbler.peer.send(0, babble.next(ClientMessage.newBuilder()), true);
                run(50);
            }
            babbler.peer.disconnect(0);
            run(50);
            wires.removeLast();
        }
        assertThat(witness.events).containsExactly("connected");
        assertThat(heard(witness))
                .hasSizeGreaterThan(150)
                .allMatch(
                        message ->
                                States.valid(message.getPlayerJoined().getState().getState())
                                        && States.valid(
                                                message.getEmoteStarted().getPlayerState()));
    }

    @Test
    void theDoormanRefusesALoginThatIsNoJson() {
        assertThat(new Doorman(null, null).judge(ByteString.copyFromUtf8("{\"a\":")))
                .isEqualTo(new Hall.Denied("it is not the headers of a signed fetch"));
    }

    private Ear connect() {
        var ear = new Ear();
        wires.add(new Wire(1, ear::of, hall::admit));
        run(50);
        return ear;
    }

    private Ear player(String wallet, String realm, int parcel) throws Exception {
        Ear ear = connect();
        say(
                ear,
                "handshake {auth_chain: '%s now' initial_state {realm: '%s' state {parcel_index: %d}}}"
                        .formatted(wallet, realm, parcel));
        return ear;
    }

    private void say(Ear client, String text) throws Exception {
        send(client, text);
        run(100);
    }

    private static void send(Ear client, String text) throws Exception {
        client.peer.send(0, TextFormat.parse(text, ClientMessage.class).toByteString(), true);
    }

    private void run(long millis) {
        for (long end = now + millis; now < end; ) {
            wires.forEach(wire -> wire.run(30));
            now += Hall.TICK_MILLIS;
            hall.tick(now);
            wires.forEach(wire -> wire.run(20));
        }
    }

    /** Since the last call. */
    private static List<ServerMessage> heard(Ear client) throws Exception {
        var messages = new ArrayList<ServerMessage>();
        for (ByteString packet : client.packets) {
            messages.add(ServerMessage.parseFrom(packet));
        }
        client.packets.clear();
        return messages;
    }

    private static String kind(ServerMessage message) {
        return message.getMessageCase().name();
    }
}
