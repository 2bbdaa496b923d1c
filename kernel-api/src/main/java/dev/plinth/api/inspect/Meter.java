package dev.plinth.api.inspect;

import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Something that a scene consumes. Readings start again with each run of its script. Thread-safe.
 */
public enum Meter {
    /** HTTP requests that it has made. */
    FETCHES_STARTED,
    /** Those that were answered, with any status. */
    FETCHES_COMPLETED,
    /** Those that were not. */
    FETCHES_FAILED,
    /** The bytes of the answers' bodies. */
    FETCHED_BYTES,
    /** WebSockets that it has opened. */
    SOCKETS_OPENED,
    /** Messages that it has given to its room. */
    MESSAGES_SENT,
    /** The bytes of those. */
    MESSAGE_BYTES,
    /** The bytes of the CRDT batches that its script has sent. */
    CRDT_BYTES,
    /** Module calls that have been answered. */
    ANSWERS,
    /** Ticks that have finished. */
    TICKS,
    /** The time that those took, in its script and in the engine. */
    TICK_NANOS,
    /** A level: the bytes that its script held when last measured, or 0 if it has not been. */
    HEAP_BYTES,
    /** A level: the bytes that its script may hold. */
    HEAP_LIMIT;

    private static final StateKey<AtomicLongArray> READINGS =
            new StateKey<>("dev.plinth.api.meters", () -> new AtomicLongArray(values().length));

    /** Counts more. */
    public void add(Scene scene, long amount) {
        scene.kept(READINGS).addAndGet(index(), amount);
    }

    /** Sets a level. */
    public void set(Scene scene, long level) {
        scene.kept(READINGS).set(index(), level);
    }

    /** The count so far, or the level. */
    public long read(Scene scene) {
        return scene.kept(READINGS).get(index());
    }

    @SuppressWarnings("EnumOrdinal") // The array never leaves this class.
    private int index() {
        return ordinal();
    }
}
