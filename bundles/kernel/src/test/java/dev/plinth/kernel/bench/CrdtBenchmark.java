package dev.plinth.kernel.bench;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.kernel.crdt.BatchReader;
import dev.plinth.kernel.crdt.BatchWriter;
import dev.plinth.kernel.crdt.CrdtStore;
import dev.plinth.kernel.crdt.MalformedBatchException;
import dev.plinth.kernel.crdt.StoreListener;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The cost of one message in a batch of 2,000 Transforms. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(CrdtBenchmark.MESSAGES)
public class CrdtBenchmark implements StoreListener {
    static final int MESSAGES = 2000;
    private static final int MESSAGE_BYTES = 68;
    private static final int TIMESTAMP_OFFSET = 16;

    private final CrdtStore store = new CrdtStore();
    private final byte[] batch = newBatch();
    private final ByteBuffer fields = ByteBuffer.wrap(batch).order(ByteOrder.LITTLE_ENDIAN);
    private final byte[] value = new byte[44];
    private int timestamp;
    private long heardBytes;

    private static byte[] newBatch() {
        var writer = new BatchWriter();
        for (int i = 0; i < MESSAGES; i++) {
            writer.put(512 + i, 1, 0, new byte[44], 44);
        }
        return writer.take().toByteArray();
    }

    @Benchmark
    public long mergeAndAnnounce() throws MalformedBatchException {
        timestamp++;
        for (int i = 0; i < MESSAGES; i++) {
            fields.putInt(i * MESSAGE_BYTES + TIMESTAMP_OFFSET, timestamp);
        }
        for (var reader = new BatchReader(UnsafeByteOperations.unsafeWrap(batch));
                reader.next(); ) {
            store.merge(reader);
        }
        while (store.unannounced() > 0) {
            store.announceNext(this);
        }
        return heardBytes;
    }

    @Benchmark
    public ByteString writeAndReply() {
        value[0]++;
        for (int i = 0; i < MESSAGES; i++) {
            store.put(1, 512 + i, value);
        }
        return store.takeOutgoing();
    }

    @Override
    public void value(int component, int entity, byte[] data, int length) {
        heardBytes += length;
    }

    @Override
    public void removed(int component, int entity) {}
}
