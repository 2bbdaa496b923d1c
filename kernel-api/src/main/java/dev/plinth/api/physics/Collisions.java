package dev.plinth.api.physics;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Questions about a space's bodies, as they stand at that moment. A direction may have any length
 * but 0. A question with a number in it that is not finite finds nothing, though a distance may be
 * infinite. The local player is a body at {@code Space.player()}, on {@link ColliderLayers#PLAYER}
 * and {@link ColliderLayers#MAIN_PLAYER}.
 */
@ConsumerType
public interface Collisions {
    /** The nearest hit. A ray passes out of a solid that it starts in. */
    Optional<Hit> ray(Vector3dc from, Vector3dc direction, double distance, BodyFilter filter);

    /** One hit for each body on the ray, nearest first. */
    List<Hit> rayAll(Vector3dc from, Vector3dc direction, double distance, BodyFilter filter);

    /**
     * Moves a capsule's centre until it touches something. A body that it overlaps at the start is
     * passed over: ask {@link #penetrations} about those.
     */
    Optional<Hit> sweep(
            Geometry.Capsule capsule,
            Vector3dc from,
            Vector3dc direction,
            double distance,
            BodyFilter filter);

    /** The way out of each body that a capsule overlaps. */
    List<Penetration> penetrations(Geometry.Capsule capsule, Vector3dc centre, BodyFilter filter);

    /**
     * The bodies that touch a volume, in no particular order.
     *
     * @param volume anything but triangles
     * @param matrix places the volume, relative to {@code origin}
     */
    List<Body> overlaps(Geometry volume, Vector3dc origin, Matrix4x3fc matrix, BodyFilter filter);
}
