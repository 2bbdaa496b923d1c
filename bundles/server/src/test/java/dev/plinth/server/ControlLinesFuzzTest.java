package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

class ControlLinesFuzzTest {
    private static final String SECRET = "s3cretS3cret";

    @FuzzTest
    void eachLineGivesOneOrderWhichQuotesNoSecretAndSpoilsNoLaterLine() {
        Fuzz.bytes(
                        """
                        {"type":"add-scene","sceneId":"a","urn":"u","adapter":"x?access_token=%1$s","storageDelegation":"%1$s","realm":"r"}
                        {"type":"storage-delegation-response","sceneId":"a","delegation":"%1$s"}\r
                        {"type":"remove-scene","sceneId":"a"}"""
                                .formatted(SECRET)
                                .getBytes(UTF_8))
                .check(ControlLinesFuzzTest::read);
    }

    private static void read(byte[] lines) {
        byte[] last = "\n{\"type\":\"status\"}".getBytes(UTF_8);
        var reader =
                new OrderReader(
                        new SequenceInputStream(
                                new ByteArrayInputStream(lines), new ByteArrayInputStream(last)));
        List<Order> orders =
                Stream.generate(reader::next)
                        .takeWhile(order -> !(order instanceof Order.End))
                        .toList();

        long written =
                Stream.of(new String(lines, UTF_8).split("\n", -1))
                        .filter(line -> !line.isBlank())
                        .count();
        assertThat(orders.size()).isEqualTo(written + 1);
        assertThat(orders.getLast()).isEqualTo(new Order.Status());
        for (Order order : orders) {
            if (order instanceof Order.Unreadable(Optional<String> scene, String problem)) {
                assertThat(problem).matches("bad command: [ -~]{1,100}").doesNotContain(SECRET);
                assertThat(scene.orElse("").length()).isLessThanOrEqualTo(Order.MAX_SCENE_ID);
            }
        }
    }

    @FuzzTest
    void aDelegationIsWholeOrIsRefusedWithoutItsKey() {
        Fuzz.bytes(
                        """
                        {"v":1,"ephemeral":{"privateKey":"%s"},"scope":{"signature":"0x1","payload":
                        "Storage\\nWorld: a.dcl.eth\\nSceneId: b\\nParcel: 0,-1\\nExpiration: 2030-01-31T23:59:59.5+01:00"}}"""
                                .formatted(SECRET)
                                .getBytes(UTF_8))
                .refusal(Refusal.class)
                .check(
                        json -> {
                            try {
                                var read =
                                        Delegation.decode(
                                                Base64.getMimeEncoder().encodeToString(json));
                                assertThat(List.of(read.world, read.sceneId, read.parcel))
                                        .noneMatch(part -> part.isBlank() || part.contains("\n"));
                                assertThat(read.renews(read)).isTrue();
                            } catch (Refusal e) {
                                assertThat(e).hasMessageNotContaining(SECRET).hasNoCause();
                                throw e;
                            }
                        });
    }
}
