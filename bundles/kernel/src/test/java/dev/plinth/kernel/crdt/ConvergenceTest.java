package dev.plinth.kernel.crdt;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ConvergenceTest {
    @Property(tries = 2000, seed = "117")
    void anyOrderAndRepetitionOfPutsAndDeletesConverges(@ForAll long seed) {
        var random = new Random(seed);
        var messages =
                Stream.generate(() -> Replica.randomMessage(random))
                        .limit(1 + random.nextInt(30))
                        .toList();
        var jumbled = new ArrayList<>(messages);
        messages.stream().filter(_ -> random.nextBoolean()).forEach(jumbled::add);
        Collections.shuffle(jumbled, random);

        var inOneBatch = new Replica().merge(ByteString.copyFrom(messages));
        var oneByOne = new Replica().merge(jumbled.toArray(ByteString[]::new));

        assertThat(oneByOne.values).isEqualTo(inOneBatch.values);
        assertThat(messagesOf(oneByOne))
                .containsExactlyInAnyOrderElementsOf(messagesOf(inOneBatch));
    }

    @Property(tries = 500, seed = "148")
    void aSnapshotBehavesAsItsStoreDoesFromThenOn(@ForAll long seed) {
        var random = new Random(seed);
        var original = new Replica().merge(randomBatch(random));
        var copy = new Replica().merge(original.store.snapshot());
        ByteString later = randomBatch(random);

        assertThat(copy.merge(later).values).isEqualTo(original.merge(later).values);
    }

    @Property(tries = 500, seed = "153")
    void aLatecomerHearsWhatAnEarlyListenerBelieves(@ForAll long seed) {
        var early = new Replica().merge(randomBatch(new Random(seed)));
        var late = new Replica();

        early.store.replay(_ -> true, late);

        assertThat(late.values).isEqualTo(early.values);
    }

    private static ByteString randomBatch(Random random) {
        return ByteString.copyFrom(
                Stream.generate(() -> Replica.randomMessage(random)).limit(20).toList());
    }

    /**
     * A snapshot's messages, which hold the timestamps and tombstones that values alone do not
     * show.
     */
    private static List<ByteString> messagesOf(Replica replica) {
        var messages = new ArrayList<ByteString>();
        for (ByteString rest = replica.store.snapshot();
                !rest.isEmpty();
                rest = rest.substring(messages.getLast().size())) {
            messages.add(
                    rest.substring(
                            0,
                            rest.asReadOnlyByteBuffer().order(ByteOrder.LITTLE_ENDIAN).getInt()));
        }
        return messages;
    }
}
