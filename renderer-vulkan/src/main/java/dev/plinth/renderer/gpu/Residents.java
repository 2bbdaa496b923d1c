package dev.plinth.renderer.gpu;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies on the device of things on the host, kept for as long as they are used. */
public final class Residents<K, V extends Resource> implements Resource {
    private final Map<K, V> residents = new HashMap<>();
    private final Set<K> unused = new HashSet<>();

    /** The copy, if there is one. Asking counts as a use. */
    public @Nullable V use(K key) {
        unused.remove(key);
        return residents.get(key);
    }

    public V add(K key, V resident) {
        residents.put(key, resident);
        return resident;
    }

    public int size() {
        return residents.size();
    }

    /** Hands over, to be closed, whatever has not been used since the sweep before. */
    public void sweep(Consumer<V> evicted) {
        unused.forEach(key -> evicted.accept(requireNonNull(residents.remove(key))));
        unused.clear();
        unused.addAll(residents.keySet());
    }

    @Override
    public void close() {
        residents.values().forEach(Resource::close);
        residents.clear();
        unused.clear();
    }
}
