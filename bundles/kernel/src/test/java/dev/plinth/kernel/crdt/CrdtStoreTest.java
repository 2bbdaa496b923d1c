package dev.plinth.kernel.crdt;

import static dev.plinth.kernel.crdt.Replica.delete;
import static dev.plinth.kernel.crdt.Replica.deleteEntity;
import static dev.plinth.kernel.crdt.Replica.put;
import static dev.plinth.kernel.crdt.Replica.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.Entities;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrdtStoreTest {
    private final Replica replica = new Replica();

    @Test
    void aTieGoesToTheLongerValueAndThenToTheGreaterUnsignedBytes() {
        replica.merge(
                put(512, 1, 1, "09"),
                put(512, 1, 1, "0101"),
                put(513, 1, 1, "80"),
                put(513, 1, 1, "7f"));

        assertThat(replica.values).containsExactly(entry("512/1", "0101"), entry("513/1", "80"));
    }

    @Test
    void timestampsAreUnsigned() {
        assertThat(replica.merge(put(512, 1, 0x80000000, "02"), put(512, 1, 5, "01")).values)
                .containsExactly(entry("512/1", "02"));
    }

    @Test
    void anAuthoritativePutWinsWhateverItsTimestamp() {
        replica.merge(put(512, 1, 9, "09"), value(Wire.AUTHORITATIVE_PUT, 512, 1, 1, "01"));

        assertThat(replica.values).containsExactly(entry("512/1", "01"));
    }

    @Test
    void aDeletedEntityStaysDeletedAndItsNumberIsReused() {
        int next = Entities.of(512, 1);

        replica.merge(
                put(512, 1, 1, "01"),
                deleteEntity(512),
                put(512, 1, 2, "02"),
                put(next, 2, 1, "03"));

        assertThat(replica.values).containsExactly(entry(next + "/2", "03"));
        assertThat(replica.store.entities()).isEqualTo(1);
    }

    @Test
    void aSceneCannotDeleteTheEnginesEntitiesOrWriteRemotePlayers() {
        replica.merge(
                put(1, 7, 1, "01"),
                deleteEntity(1),
                put(Entities.of(1, 1), 7, 1, "02"),
                put(32, 7, 1, "03"));

        assertThat(replica.values).containsExactly(entry("1/7", "01"));
    }

    @Test
    void messagesBetweenScenesAndUnknownOnesArePassedOver() {
        ByteString networkDelete =
                ByteString.fromHex("0c000000" + "07000000" + "00020000" + "2a000000");

        replica.merge(
                ByteString.copyFrom(
                        List.of(
                                value(5, 512, 1, 1, "05"),
                                networkDelete,
                                value(99, 512, 1, 1, "63"),
                                put(512, 1, 1, "01"))));

        assertThat(replica.heard).containsExactly("01");
    }

    @Test
    void aGrowOnlySetKeepsDuplicatesAndItsLastHundredValues() {
        var appended = IntStream.range(0, 120).mapToObj(i -> "%02x".formatted(i / 2)).toList();
        appended.forEach(hex -> replica.merge(value(Wire.APPEND, 512, 1, 0, hex)));

        assertThat(replica.heard).isEqualTo(appended);
        assertThat(new Replica().merge(replica.store.snapshot()).heard)
                .isEqualTo(appended.subList(20, 120));
    }

    @Test
    void theEnginesPutsCoalesceAndOutrankWhatTheSceneWrote() {
        replica.merge(put(512, 1, 7, "ff"));
        replica.store.put(1, 512, new byte[] {1});
        replica.store.put(1, 512, new byte[] {2});

        assertThat(replica.store.takeOutgoing()).isEqualTo(put(512, 1, 8, "02"));

        replica.store.put(1, 512, new byte[] {2});
        assertThat(replica.store.takeOutgoing()).isEmpty();

        replica.store.delete(1, 512);
        assertThat(replica.store.takeOutgoing()).isEqualTo(delete(512, 1, 9));
    }

    @Test
    void aScenesWriteReplacesEngineWritesThatItHasNotSeen() {
        replica.merge(put(512, 1, 1, "01"));
        replica.store.put(1, 512, new byte[] {8});
        replica.store.put(1, 512, new byte[] {9});

        replica.merge(put(512, 1, 2, "02"));

        assertThat(replica.values).containsExactly(entry("512/1", "02"));
        assertThat(replica.store.takeOutgoing()).isEmpty();
    }

    @Test
    void eachOfTheEnginesAppendsGoesOutOnce() {
        replica.store.append(1, 512, new byte[] {1});
        replica.store.append(1, 512, new byte[] {2});
        ByteString first = replica.store.takeOutgoing();
        replica.store.append(1, 512, new byte[] {3});

        assertThat(new Replica().merge(first, replica.store.takeOutgoing()).heard)
                .containsExactly("01", "02", "03");
    }

    @Test
    void deletedEntitiesGiveTheirMemoryBack() {
        replica.merge(put(512, 1, 1, "01".repeat(1000)));
        assertThat(replica.store.footprint()).isGreaterThan(1000);

        assertThat(replica.merge(deleteEntity(512)).store.footprint()).isZero();
    }

    @Test
    void aTruncatedBatchSaysWhereAndByHowMuch() throws MalformedBatchException {
        var reader =
                new BatchReader(
                        put(512, 1, 1, "01").concat(put(513, 1, 1, "0202").substring(0, 20)));

        assertThat(reader.next()).isTrue();
        assertThatThrownBy(reader::next)
                .hasMessage(
                        "the CRDT message at byte 25 is truncated: it declares 26 bytes, and 20 are left");
    }
}
