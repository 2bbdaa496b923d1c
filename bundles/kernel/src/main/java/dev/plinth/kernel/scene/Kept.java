package dev.plinth.kernel.scene;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.scene.StateKey;
import java.util.HashMap;
import java.util.Map;

/** What a scene or a space keeps for bundles, so that it survives their swaps. Thread-safe. */
public final class Kept {
    private final Map<String, Object> values = new HashMap<>();

    @SuppressWarnings("unchecked") // A name belongs to one key, and so to one type.
    public synchronized <T> T get(StateKey<T> key) {
        // Not computeIfAbsent, since making one value may ask for another.
        Object value = values.get(key.name());
        if (value == null) {
            value = requireNonNull(key.initial().get());
            values.put(key.name(), value);
        }
        return (T) value;
    }
}
