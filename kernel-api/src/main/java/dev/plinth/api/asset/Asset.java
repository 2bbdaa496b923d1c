package dev.plinth.api.asset;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A file that may still be loading. Thread-safe. */
@ConsumerType
public interface Asset<T> {
    /** The decoded file; empty while it loads, and for good if it cannot be loaded. */
    Optional<T> value();

    /** One that is in memory already. */
    static <T> Asset<T> of(T value) {
        Optional<T> loaded = Optional.of(value);
        return () -> loaded;
    }
}
