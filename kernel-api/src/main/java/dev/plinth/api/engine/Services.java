package dev.plinth.api.engine;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The way to services of other bundles, which may be absent or be swapped at any time. Ask at each
 * use, and keep nothing. Thread-safe.
 */
@ProviderType
public interface Services {
    /** The highest-ranked provider of a kernel-api interface. */
    <T> Optional<T> find(Class<T> type);

    /** Every provider, highest ranking first. */
    <T> List<T> all(Class<T> type);

    /**
     * Keeps a provider's bundle running, for up to 30 s after it has been replaced, until the
     * returned action runs. A stopped bundle can load no more classes, so hold a service for as
     * long as you keep something that it has made, such as a connection.
     */
    default <T> Runnable hold(Class<T> type, T provider) {
        return () -> {};
    }
}
