package dev.plinth.api.module;

import org.osgi.annotation.versioning.ConsumerType;
import dev.plinth.api.scene.Scene;

/**
 * Extension point: a {@code ~system} module. Publish one with {@link ModuleName}. It keeps no state
 * about scenes; {@link Scene#kept} does that across swaps.
 */
@ConsumerType
public interface KernelModule {
    /** Declares the module's members. Called once, before any script sees the module. */
    void export(Exports exports);
}
