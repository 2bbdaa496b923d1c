package dev.plinth.api.module;

import dev.plinth.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: a {@code ~system} module. Publish one with {@link ModuleName}. It keeps no state
 * about scenes; {@link Scene#kept} does that across swaps. It is built and exported on any thread,
 * and its handlers run on script threads, several at once.
 */
@ConsumerType
public interface KernelModule {
    /** Declares the module's members. Called once, before any script sees the module. */
    void export(Exports exports);
}
