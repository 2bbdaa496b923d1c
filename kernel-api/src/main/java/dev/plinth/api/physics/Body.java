package dev.plinth.api.physics;

import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.Scene;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** A collider in its place. Compared by identity. */
@ProviderType
public interface Body {
    /** Null for the local player, who belongs to no scene. */
    @Nullable Scene scene();

    /** The SDK id; {@link Entities#PLAYER} for the local player. */
    int entity();

    /** Its shape and its layers. */
    Collider collider();

    /** The point in world space that {@link #matrix} is relative to: the scene's origin. */
    Vector3dc origin();

    /** The geometry's current transform. Valid until the world next changes. */
    Matrix4x3fc matrix();

    /** False once the collider has been taken away, which is for good. */
    boolean present();
}
