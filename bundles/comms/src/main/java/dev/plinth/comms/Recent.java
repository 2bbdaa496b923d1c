package dev.plinth.comms;

import java.util.LinkedHashSet;
import java.util.SequencedSet;

/** The last few values, by which a message that came twice is known. */
final class Recent<T> {
    private static final int SIZE = 32;

    private final SequencedSet<T> values = new LinkedHashSet<>();

    /** Returns whether the value is new. */
    boolean add(T value) {
        boolean isNew = values.add(value);
        if (values.size() > SIZE) {
            values.removeFirst();
        }
        return isNew;
    }
}
