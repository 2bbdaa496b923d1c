package dev.plinth.system.commsapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;

class TopicMessageFuzzTest {
    @FuzzTest
    void aPayloadGivesItsOwnTailOrNothing() {
        Fuzz.bytes(
                        new TopicMessage("café", ByteString.copyFromUtf8("{\"a\":1}"))
                                .encode()
                                .toByteArray())
                .check(
                        bytes -> {
                            var payload = ByteString.copyFrom(bytes);
                            TopicMessage message = Fuzz.accepted(TopicMessage.decode(payload));
                            assertThat(payload.endsWith(message.data())).isTrue();
                            if (!message.topic().contains("\ufffd")) {
                                assertThat(message.encode()).isEqualTo(payload);
                            }
                        });
    }
}
