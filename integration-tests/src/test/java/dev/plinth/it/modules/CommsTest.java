package dev.plinth.it.modules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.it.modules.Room.Sent;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestScene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CommsTest {
    @RegisterExtension static final Probe probe = new Probe();

    @Test
    void withoutCommsSendsSucceedAndNothingArrives() {
        assertThat(probe.eval("CommunicationsController.send({message: 'hi'})")).isEqualTo("{}");
        assertThat(probe.eval("CommunicationsController.sendBinary({data: [Uint8Array.of(1)]})"))
                .isEqualTo("{'data':[]}");
        assertThat(probe.eval("CommunicationsController.sendBinary()")).isEqualTo("{'data':[]}");
        assertThat(probe.eval("CommsApi.publishData({topic: 't', data: 'hi'})")).isEqualTo("{}");
        assertThat(probe.eval("CommsApi.consumeMessages({topic: 't'})"))
                .isEqualTo("{'messages':[]}");
        assertThat(probe.eval("CommsApi.getActiveVideoStreams({})")).isEqualTo("{'streams':[]}");
    }

    @Test
    void twoCopiesOfASceneShareAMessageBusAndASyncedEntity() {
        var room = Room.in(probe);
        TestScene alice = chat("0xa11ce");
        TestScene bob = chat("0xb0b");
        probe.engine()
                .stepUntil(
                        () -> alice.scene().stats().ticks() > 5 && bob.scene().stats().ticks() > 5);

        room.deliver(
                alice,
                "0xca401",
                Channel.MESSAGE_BUS,
                text("{\"message\":\"kick\",\"payload\":{\"height\":3}}"));
        probe.engine().step(10);

        assertThat(alice.log())
                .containsExactly("0xca401 says kick", "self kicked by é\"", "ball at 3");
        assertThat(bob.log()).containsExactlyInAnyOrder("0xa11ce kicked by é\"", "ball at 3");
    }

    @Test
    void theCommsEventIsHeardOnlyWhileSubscribed() {
        var room = Room.in(probe);
        // The SDK polls on every tick, so the messages must come and go within one.
        String echo =
                "EngineApi.%s({eventId: 'comms'}).then(() => CommunicationsController.send({message: 'hi'})).then(() => EngineApi.sendBatch({}))";
        room.echo = true;

        assertThat(probe.eval(echo.formatted("subscribe")))
                .isEqualTo(
                        "{'events':[{'type':0,'generic':{'eventId':'comms','eventData':'{\\'sender\\':\\'main\\',\\'message\\':\\'hi\\'}'}}]}");
        assertThat(probe.eval(echo.formatted("unsubscribe"))).isEqualTo("{'events':[]}");
    }

    @Test
    void binaryMessagesKeepTheirOrderAndRecipients() {
        var room = Room.in(probe);

        probe.eval(
                """
                CommunicationsController.sendBinary({data: [Uint8Array.of(1)], peerData: [
                  {data: [Uint8Array.of(2), Uint8Array.of(3)], address: ['0xa', '0xb']}, {data: [Uint8Array.of(4)]}]})""");

        assertThat(room.sent)
                .containsExactly(
                        new Sent(Channel.BINARY, hex("01"), List.of()),
                        new Sent(Channel.BINARY, hex("02"), List.of("0xa", "0xb")),
                        new Sent(Channel.BINARY, hex("03"), List.of("0xa", "0xb")),
                        new Sent(Channel.BINARY, hex("04"), List.of()));
    }

    @Test
    void aBinaryMessageArrivesOnceBehindItsSender() {
        var room = Room.in(probe);
        room.deliver(probe.scene(), "ab", Channel.BINARY, hex("07ff"));
        room.deliver(probe.scene(), "ab", Channel.MESSAGE_BUS, hex("08"));
        room.deliver(probe.scene(), "x".repeat(256), Channel.BINARY, hex("09"));

        assertThat(probe.eval("CommunicationsController.sendBinary({})"))
                .isEqualTo("{'data':[[2,97,98,7,255]]}");
        assertThat(probe.eval("CommunicationsController.sendBinary({})")).isEqualTo("{'data':[]}");
    }

    @Test
    void aFloodedInboxKeepsTheNewestAndWarnsOnce() {
        var room = Room.in(probe);
        String drain =
                "CommunicationsController.sendBinary({}).then(({data}) => [data.length, data.at(-1)[2]])";
        for (int i = 0; i < 5000; i++) {
            room.deliver(probe.scene(), "a", Channel.BINARY, hex(i < 4999 ? "00" : "01"));
        }
        assertThat(probe.eval(drain)).isEqualTo("[4096,1]");

        for (int i = 0; i < 300; i++) {
            room.deliver(
                    probe.scene(), "a", Channel.BINARY, ByteString.copyFrom(new byte[16 << 10]));
        }
        assertThat(probe.eval(drain)).isEqualTo("[256,0]");
        assertThat(probe.scene().engineLog())
                .filteredOn(line -> line.contains("inbox of sendBinary"))
                .hasSize(1);
    }

    @Test
    void anOversizedMessageIsLeftOutWithAWarning() {
        var room = Room.in(probe);

        probe.eval(
                "CommunicationsController.sendBinary({data: [new Uint8Array(30001), new Uint8Array(30000)]})");

        assertThat(room.sent).extracting(sent -> sent.payload().size()).containsExactly(30_000);
        assertThat(probe.scene().engineLog())
                .anyMatch(line -> line.contains("30001 bytes was not sent; the limit is 30000"));
    }

    @Test
    void publishedDataFollowsItsTopicAndTheTopicsLength() {
        var room = Room.in(probe);

        probe.eval("CommsApi.publishData({topic: 'é'.repeat(129), data: 'hi'})");

        assertThat(room.sent)
                .containsExactly(
                        new Sent(
                                Channel.TOPIC,
                                hex("0201").concat(text("é".repeat(129) + "hi")),
                                List.of()));
    }

    @Test
    void aTopicIsHeardOnlyWhileSubscribed() {
        var room = Room.in(probe);
        String consume = "CommsApi.consumeMessages({topic: 'go'})";
        room.deliver(probe.scene(), "0xa", Channel.TOPIC, hex("0200").concat(text("goearly")));
        probe.eval("CommsApi.subscribeToTopic({topic: 'go'})");
        for (ByteString payload :
                List.of(
                        hex("0200").concat(text("gohé")),
                        hex("0300").concat(text("goh")),
                        hex(""),
                        hex("02"),
                        hex("ffff00"))) {
            room.deliver(probe.scene(), "0xa", Channel.TOPIC, payload);
        }
        probe.eval("CommsApi.subscribeToTopic({topic: 'go'})");

        assertThat(probe.eval(consume)).isEqualTo("{'messages':[{'sender':'0xa','data':'hé'}]}");
        assertThat(probe.eval(consume)).isEqualTo("{'messages':[]}");

        probe.eval("CommsApi.unsubscribeFromTopic({topic: 'go'})");
        room.deliver(probe.scene(), "0xa", Channel.TOPIC, hex("0200").concat(text("golate")));
        assertThat(probe.eval(consume)).isEqualTo("{'messages':[]}");
    }

    @Test
    void topicsHaveLimits() {
        assertThat(probe.eval("CommsApi.subscribeToTopic({})"))
                .contains("rejected", "1 to 512 bytes");
        assertThat(probe.eval("CommsApi.publishData({topic: 'x'.repeat(513)})"))
                .contains("rejected", "1 to 512 bytes");
        assertThat(probe.eval("CommsApi.publishData({topic: 't', data: 'x'.repeat(30000)})"))
                .contains("rejected", "limit is 30000");

        String each =
                "Promise.all(Array.from({length: %d}, (_, i) => CommsApi.%s({topic: 't' + i}))).then(all => all.length)";
        assertThat(probe.eval(each.formatted(64, "subscribeToTopic"))).isEqualTo("64");
        assertThat(probe.eval(each.formatted(65, "subscribeToTopic")))
                .contains("rejected", "at most 64 topics");
        probe.eval(each.formatted(64, "unsubscribeFromTopic"));
    }

    @Test
    void videoStreamsAreThoseOfTheScenesRoom() {
        Room.in(probe);

        assertThat(probe.eval("CommsApi.getActiveVideoStreams({})"))
                .isEqualTo("{'streams':[{'identity':'0xa','trackSid':'TR_main','sourceType':2}]}");
        assertThat(
                        probe.eval(
                                "[CommsApi.VideoTrackSourceType.VTST_SCREEN_SHARE, CommsApi.VideoTrackSourceType[1]]"))
                .isEqualTo("[2,'VTST_CAMERA']");
    }

    @Test
    void waitingMessagesSurviveASwap() {
        var room = Room.in(probe);
        probe.eval("CommsApi.subscribeToTopic({topic: 'k'})");
        room.deliver(probe.scene(), "a", Channel.TOPIC, hex("0100").concat(text("k1")));
        room.deliver(probe.scene(), "a", Channel.BINARY, hex("01"));

        probe.engine().dropIn("comms-api.jar", Shipped.jar("dev.plinth.system.comms-api"));
        probe.engine()
                .dropIn(
                        "controller.jar",
                        Shipped.jar("dev.plinth.system.communications-controller"));
        room.deliver(probe.scene(), "a", Channel.TOPIC, hex("0100").concat(text("k2")));
        room.deliver(probe.scene(), "a", Channel.BINARY, hex("02"));

        assertThat(probe.engine().processLog())
                .filteredOn(line -> line.contains("swapped dev.plinth.system.comm"))
                .hasSize(2);
        assertThat(
                        probe.eval(
                                "CommsApi.consumeMessages({topic: 'k'}).then(({messages}) => messages.map(m => m.data))"))
                .isEqualTo("['1','2']");
        assertThat(probe.eval("CommunicationsController.sendBinary({})"))
                .isEqualTo("{'data':[[1,97,1],[1,97,2]]}");
        probe.eval("CommsApi.unsubscribeFromTopic({topic: 'k'})");
    }

    private static TestScene chat(String address) {
        SceneDefinition built = probe.engine().definition("modules-chat");
        return probe.engine()
                .load(
                        new SceneDefinition(
                                address,
                                built.name(),
                                built.manifest(),
                                built.content(),
                                built.realm()));
    }

    private static ByteString hex(String digits) {
        return ByteString.fromHex(digits);
    }

    private static ByteString text(String text) {
        return ByteString.copyFromUtf8(text);
    }
}
