package dev.plinth.kernel.crdt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One component of one entity: a last-write-wins value, its tombstone, or a grow-only set. */
final class Cell {
    /** Shorter than any data, so that a put wins a tie with a delete. */
    static final int ABSENT = -1;

    /** A grow-only set forgets its oldest value beyond this many, as the SDK's does. */
    static final int MAX_APPENDED = 100;

    /** Roughly what a cell, or an appended value, takes besides its data. */
    private static final int OVERHEAD = 96;

    private static final byte[] NO_DATA = {};

    final int entity;
    final int component;
    final @Nullable Cell nextOfEntity;

    int timestamp;
    byte[] data = NO_DATA;
    int length = ABSENT;
    private List<byte[]> appended = List.of();
    private long appendedBytes;

    /** Whether the cell went with its entity. */
    boolean dropped;

    /** Whether systems have yet to hear of a change, and how many appends that includes. */
    boolean changed;

    int unheardAppends;

    /** Whether systems were last told that it has a value. */
    boolean announced;

    /** Whether the script has yet to get an engine write, and how many appends that includes. */
    boolean outgoing;

    /** Whether the value is one that the engine wrote and the script has not had. */
    boolean unsent;

    int unsentAppends;

    Cell(int entity, int component, @Nullable Cell nextOfEntity) {
        this.entity = entity;
        this.component = component;
        this.nextOfEntity = nextOfEntity;
    }

    /** Makes room for a value, in place if it can, so that steady writes allocate nothing. */
    byte[] resize(int newLength) {
        if (data.length < newLength || data.length > 4 * (newLength + OVERHEAD)) {
            data = new byte[Math.max(newLength, 0)];
        }
        length = newLength;
        return data;
    }

    boolean holds(byte[] value) {
        return length == value.length && Arrays.equals(data, 0, length, value, 0, length);
    }

    void append(byte[] value) {
        if (appended.isEmpty()) {
            appended = new ArrayList<>();
        } else if (appended.size() == MAX_APPENDED) {
            appendedBytes -= appended.removeFirst().length + OVERHEAD;
        }
        appended.add(value);
        appendedBytes += value.length + OVERHEAD;
        unheardAppends = Math.min(unheardAppends + 1, MAX_APPENDED);
    }

    List<byte[]> appended() {
        return appended;
    }

    /** A copy of the newest appended values, since whoever hears them may append more. */
    List<byte[]> lastAppended(int count) {
        return count == 0
                ? List.of()
                : List.copyOf(appended.subList(appended.size() - count, appended.size()));
    }

    long footprint() {
        return OVERHEAD + data.length + appendedBytes;
    }
}
