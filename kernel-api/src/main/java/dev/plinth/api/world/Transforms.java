package dev.plinth.api.world;

import org.joml.Matrix4x3fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.osgi.annotation.versioning.ProviderType;

/** Where a scene's entities are. */
@ProviderType
public interface Transforms {
    /**
     * Places an entity relative to its parent. A part that is not finite becomes the identity's. An
     * entity that was never placed is the identity, and members of a parent cycle stand at the root
     * for as long as the cycle lasts (ADR-153).
     */
    void place(int entity, Vector3fc position, Quaternionfc rotation, Vector3fc scale, int parent);

    /** Makes an entity the identity again, at the root. */
    void unplace(int entity);

    /** Whether the entity has been placed, and not unplaced since. */
    boolean placed(int entity);

    /** Gives an entity this orientation in scene space, whatever its own and its ancestors'. */
    void overrideRotation(int entity, Quaternionfc rotation);

    /** Lets an entity turn with its placement again. */
    void clearRotationOverride(int entity);

    /** The entity's current transform to scene space. Valid until the world next changes. */
    Matrix4x3fc matrix(int entity);

    /** The entity's current orientation in scene space. Valid until the world next changes. */
    Quaternionfc rotation(int entity);

    /**
     * Puts an entity at this point of scene space, wherever it has been placed. It must be finite.
     */
    void overridePosition(int entity, Vector3fc position);

    /** Lets an entity stand where it has been placed again. */
    void clearPositionOverride(int entity);
}
