package dev.plinth.api.asset;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** A file that may still be loading. Thread-safe. */
@ProviderType
public interface Asset<T> {
    /** The decoded file; empty while it loads, and for good if it cannot be loaded. */
    Optional<T> value();

    /** One that is in memory already. */
    static <T> Asset<T> of(T value) {
        Optional<T> loaded = Optional.of(value);
        return () -> loaded;
    }
}
