package dev.plinth.text;

import java.util.LinkedHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Keeps the values that were asked for last, up to a total weight. */
final class Recent<K, V> {
    private final LinkedHashMap<K, V> values = LinkedHashMap.newLinkedHashMap(64);
    private final int capacity;
    private final ToIntFunction<K> weigher;
    private int weight;

    Recent(int capacity, ToIntFunction<K> weigher) {
        this.capacity = capacity;
        this.weigher = weigher;
    }

    V get(K key, Function<K, V> maker) {
        V value = values.get(key);
        if (value == null) {
            value = maker.apply(key);
            weight += weigher.applyAsInt(key);
        }
        values.putLast(key, value);
        while (weight > capacity) {
            weight -= weigher.applyAsInt(values.pollFirstEntry().getKey());
        }
        return value;
    }
}
