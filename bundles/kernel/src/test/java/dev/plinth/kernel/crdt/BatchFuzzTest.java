package dev.plinth.kernel.crdt;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

class BatchFuzzTest {
    @FuzzTest
    void aBatchIsMergedOrRefusedAndItsSnapshotRebuildsTheStore() {
        var random = new Random(219);
        var otherKinds =
                List.of(
                        Replica.value(Wire.APPEND, 512, 1063, 1, "0801"),
                        Replica.value(Wire.AUTHORITATIVE_PUT, 513, 1, 0, "01020304"),
                        Replica.put(1, 1, 2, "ff"),
                        Replica.deleteEntity(514),
                        ByteString.fromHex("0c000000070000000002000009000000"));
        Fuzz.bytes(
                        ByteString.copyFrom(
                                        Stream.generate(() -> Replica.randomMessage(random))
                                                .limit(8)
                                                .toList())
                                .toByteArray(),
                        ByteString.copyFrom(otherKinds).toByteArray())
                .refusal(MalformedBatchException.class)
                .rounds(1500)
                .check(bytes -> merge(ByteString.copyFrom(bytes)));
    }

    /** What came before a malformed message stays merged. */
    private static void merge(ByteString batch) throws MalformedBatchException {
        var original = new Replica();
        var reader = new BatchReader(batch);
        try {
            while (reader.next()) {
                original.store.merge(reader);
            }
        } finally {
            assertThat(reader.next()).isFalse();
            var copy = new Replica().merge(original.merge(ByteString.EMPTY).store.snapshot());
            assertThat(copy.values.keySet()).isEqualTo(original.values.keySet());
            copy.values
                    .keySet()
                    .forEach(
                            cell ->
                                    assertThat(valueOf(copy, cell))
                                            .isEqualTo(valueOf(original, cell)));
            assertThat(original.store.footprint()).isBetween(0L, 32L * batch.size());
        }
    }

    private static ByteBuffer valueOf(Replica replica, String cell) {
        String[] ids = cell.split("/", 2);
        return replica.store.get(Integer.parseInt(ids[1]), Integer.parseInt(ids[0]));
    }
}
