package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.inspect.Meter;
import dev.plinth.api.inspect.Probe;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.crdt.BatchReader;
import dev.plinth.kernel.crdt.CrdtStore;
import dev.plinth.kernel.crdt.MalformedBatchException;
import dev.plinth.kernel.script.ScriptListener;
import dev.plinth.kernel.settings.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Batches on their way from a script to its store, and the replies. The script's calls may come on
 * any thread; the rest is the frame thread's.
 */
final class SceneChannel implements CrdtChannel {
    private final CrdtStore store;
    private final SceneSurroundings surroundings;
    private final ScriptListener listener;
    private final Scene scene;
    private final String scriptName;
    private final Queue<Exchange> arrived = new ConcurrentLinkedQueue<>();
    private final List<CompletableFuture<ByteString>> merged = new ArrayList<>();
    private @Nullable CompletableFuture<State> nextState;
    private boolean preloaded;
    private volatile boolean closed;

    private record Exchange(BatchReader batch, CompletableFuture<ByteString> reply) {}

    SceneChannel(
            CrdtStore store,
            SceneSurroundings surroundings,
            ScriptListener listener,
            Scene scene,
            String scriptName) {
        this.store = store;
        this.surroundings = surroundings;
        this.listener = listener;
        this.scene = scene;
        this.scriptName = scriptName;
    }

    @Override
    public CompletionStage<ByteString> exchange(ByteString batch) {
        var reply = new CompletableFuture<ByteString>();
        Limit limit = surroundings.limits().batch();
        if (batch.size() > limit.bytes()) {
            listener.failed(
                    "it sent a CRDT batch of %d bytes, past the limit of %s"
                            .formatted(batch.size(), limit));
            reply.complete(ByteString.EMPTY);
        } else {
            surroundings.scripts().probes().exchanged(scene, Probe.Sender.SCENE, batch);
            Meter.CRDT_BYTES.add(scene, batch.size());
            arrived.add(new Exchange(new BatchReader(batch), reply));
        }
        if (closed) {
            dismissArrived();
        }
        return reply;
    }

    /** Calls that wait together share a snapshot, since each costs the frame the whole store. */
    @Override
    public synchronized CompletionStage<State> state() {
        if (nextState == null) {
            nextState = surroundings.queue().post(this::snapshot);
        }
        return nextState.minimalCompletionStage();
    }

    private State snapshot() {
        synchronized (this) {
            nextState = null;
        }
        // The snapshot holds these writes, and an append must not arrive twice.
        store.takeOutgoing();
        return new State(store.snapshot(), preloaded);
    }

    /** Merges {@code main.crdt}. */
    void preload(ByteString messages) throws MalformedBatchException {
        var batch = new BatchReader(messages);
        while (batch.next() && withinStoreLimit()) {
            store.merge(batch);
        }
        preloaded = store.entities() > 0;
    }

    /** Merges up to this many messages, and returns whether there may be more. */
    boolean merge(int messages) {
        Exchange exchange = arrived.peek();
        if (exchange == null || closed) {
            return false;
        }
        if (!mergeFrom(exchange.batch(), messages) && arrived.remove(exchange)) {
            merged.add(exchange.reply());
        }
        return withinStoreLimit() && !arrived.isEmpty();
    }

    private boolean mergeFrom(BatchReader batch, int messages) {
        try {
            for (int i = 0; i < messages; i++) {
                if (!batch.next()) {
                    return false;
                }
                store.merge(batch);
            }
            return true;
        } catch (MalformedBatchException e) {
            listener.scriptError(scriptName + " sent a bad batch: " + e.getMessage());
            return false;
        }
    }

    private boolean withinStoreLimit() {
        Limit limit = surroundings.limits().store();
        if (store.footprint() > limit.bytes()) {
            listener.failed("its components take more than the limit of " + limit);
            return false;
        }
        return true;
    }

    /** Any thread. */
    boolean hasArrivals() {
        return !arrived.isEmpty();
    }

    boolean awaitsReply() {
        return !merged.isEmpty();
    }

    /** Answers every merged batch. The first gets the engine's writes. */
    void reply(ByteString writes) {
        surroundings.scripts().probes().exchanged(scene, Probe.Sender.ENGINE, writes);
        var replies = List.copyOf(merged);
        merged.clear();
        for (int i = 0; i < replies.size(); i++) {
            replies.get(i).complete(i == 0 ? writes : ByteString.EMPTY);
        }
    }

    /** From now on batches are answered at once and dropped, so that a last tick can end. */
    void close() {
        closed = true;
        reply(ByteString.EMPTY);
        dismissArrived();
    }

    private void dismissArrived() {
        for (Exchange exchange = arrived.poll(); exchange != null; exchange = arrived.poll()) {
            exchange.reply().complete(ByteString.EMPTY);
        }
    }
}
