package dev.plinth.wsroom;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.TextFormat;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CompanyTest {
    private static final String WELCOME =
            "welcome_message { alias: 1 peer_identities { key: 2 value: '0xB0B' } }";
    private static final String CHAT =
            "peer_update_message { from_alias: %d body: '\\052\\004\\012\\002hi' }";

    private StrictListener listener = new StrictListener();
    private Company company = new Company("0xada", listener);

    @Test
    void aPeerWhoseNewLoginOvertakesTheOldOneStays() throws Exception {
        hear(
                WELCOME,
                "peer_join_message { alias: 3 address: '0xb0b' }",
                "peer_leave_message { alias: 2 }",
                CHAT.formatted(2),
                CHAT.formatted(3));
        assertThat(listener.events)
                .containsExactly("connected", "joined 0xb0b", "joined 0xb0b", "0xb0b says hi");
    }

    @Test
    void aPeersGarbageIsDropped() throws Exception {
        hear(WELCOME, "peer_update_message { from_alias: 2 body: '\\377' }", CHAT.formatted(2));
        assertThat(listener.events).containsExactly("connected", "joined 0xb0b", "0xb0b says hi");
    }

    @Test
    void ourOwnNewLoginEndsThisOne() throws Exception {
        hear(WELCOME, "peer_join_message { alias: 3 address: '0xADA' }", CHAT.formatted(2));
        assertThat(listener.events).containsExactly("connected", "joined 0xb0b", "refused");
    }

    @Test
    void noDamagedConversationBreaksTheListenersContract() throws Exception {
        var script = new ArrayList<byte[]>();
        for (String text :
                List.of(
                        WELCOME,
                        CHAT.formatted(2),
                        CHAT.formatted(3),
                        "peer_join_message { alias: 3 address: '0xc' }",
                        "peer_leave_message { alias: 2 }")) {
            script.add(TextFormat.parse(text, WsPacket.class).toByteArray());
        }
        var random = new Random(1);
        int unreadable = 0;
        long delivered = 0;
        for (int round = 0; round < 2000; round++) {
            listener = new StrictListener();
            company = new Company("0xada", listener);
            for (int turn = 0; turn < 20; turn++) {
                byte[] bytes = script.get(random.nextInt(script.size())).clone();
                bytes[random.nextInt(bytes.length)] ^=
                        (byte) (random.nextBoolean() ? 0 : random.nextInt());
                try {
                    company.hear(WsPacket.parseFrom(bytes));
                } catch (InvalidProtocolBufferException _) {
                    unreadable++;
                }
            }
            delivered += listener.events.stream().filter(event -> event.contains("says")).count();
        }
        assertThat(unreadable).isGreaterThan(1000);
        assertThat(delivered).isGreaterThan(1000);
    }

    private void hear(String... messages) throws TextFormat.ParseException {
        for (String text : messages) {
            company.hear(TextFormat.parse(text, WsPacket.class));
        }
    }
}
