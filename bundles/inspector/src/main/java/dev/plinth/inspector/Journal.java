package dev.plinth.inspector;

import java.util.ArrayDeque;
import java.util.List;

/**
 * The latest entries of a stream, numbered from 1 so that a reader can ask for what is new.
 * Thread-safe.
 */
final class Journal<T> {
    private final ArrayDeque<T> entries = new ArrayDeque<>();
    private final int capacity;
    private long last;

    /**
     * What a reader has not seen.
     *
     * @param last what to ask from next time
     * @param dropped how many entries had gone before they were read
     */
    record Page<T>(long last, long dropped, List<T> entries) {}

    Journal(int capacity) {
        this.capacity = capacity;
    }

    synchronized void add(T entry) {
        last++;
        entries.add(entry);
        if (entries.size() > capacity) {
            entries.remove();
        }
    }

    synchronized Page<T> since(long seen) {
        // A number from the future is a reader's from before a swap or a restart.
        long unseen = seen > last ? last : last - seen;
        long kept = Math.min(unseen, entries.size());
        return new Page<>(
                last, unseen - kept, entries.stream().skip(entries.size() - kept).toList());
    }
}
