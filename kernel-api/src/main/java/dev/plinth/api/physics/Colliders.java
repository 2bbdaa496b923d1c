package dev.plinth.api.physics;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The colliders that one system gives a scene's entities. They follow their entities. */
@ProviderType
public interface Colliders {
    /**
     * Replaces those that this system gave the entity, and leaves other systems' alone. A collider
     * with the geometry of the one at its index before stays the same {@link Body}, so moving or
     * re-masking one is cheap. Those past the scene's limit are left out, with a warning.
     */
    void set(int entity, List<Collider> colliders);

    /** Takes away those that this system gave the entity. */
    void clear(int entity);
}
