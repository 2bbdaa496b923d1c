package dev.plinth.api.asset;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A system's claim on a file, which stays in memory until the claim is closed or the system leaves
 * the scene. Its state changes only between the callbacks of a frame. Frame thread only.
 */
@ProviderType
public interface Lease<T> extends AutoCloseable {
    /** How far the file has come. The scene's log names the cause of a failure. */
    enum State {
        /** The file is being read or decoded. */
        LOADING,
        /** The lease has its value. */
        READY,
        /** The scene has no such file. */
        NOT_FOUND,
        /** The file could not be read or decoded. */
        FAILED
    }

    /** How far the file has come. */
    State state();

    /** The decoded file, once it is ready. */
    Optional<T> value();

    @Override
    void close();
}
