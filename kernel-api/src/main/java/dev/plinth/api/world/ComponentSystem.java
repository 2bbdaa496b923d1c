package dev.plinth.api.world;

import dev.plinth.api.crdt.ComponentType;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: gives SDK components their effect. */
@ConsumerType
public interface ComponentSystem {
    /** The components that this system stands for, results included. Any thread. */
    List<ComponentType<?>> provides();

    /**
     * Joins one scene: registers callbacks, and writes what the script must find at its start.
     * Called when a scene loads, and for each loaded scene when the bundle arrives. When the bundle
     * or the scene leaves, the kernel drops the callbacks and undoes what they set in the world.
     */
    void attach(SceneWorld world);
}
