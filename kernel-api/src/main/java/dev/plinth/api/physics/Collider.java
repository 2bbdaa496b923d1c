package dev.plinth.api.physics;

import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * A shape that an entity carries.
 *
 * @param local from the geometry's space to the entity's; copied
 * @param layers a mask of {@link ColliderLayers}
 * @param meshName what a hit reports; empty if there is none
 */
public record Collider(Geometry geometry, Matrix4x3fc local, int layers, String meshName) {
    /** Copies the matrix. */
    public Collider {
        Objects.requireNonNull(geometry);
        Objects.requireNonNull(meshName);
        local = new Matrix4x3f(local);
    }

    /** Makes a collider at its entity's origin, with no mesh name. */
    public Collider(Geometry geometry, int layers) {
        this(geometry, new Matrix4x3f(), layers, "");
    }

    /** The capsule of a player who stands at the entity's origin. */
    public static Collider avatar(int layers) {
        Geometry.Capsule capsule = Geometry.Capsule.AVATAR;
        return new Collider(
                capsule, new Matrix4x3f().translation(0, capsule.height() / 2, 0), layers, "");
    }
}
