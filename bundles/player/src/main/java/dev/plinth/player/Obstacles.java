package dev.plinth.player;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Penetration;
import dev.plinth.api.space.Space;
import java.util.Comparator;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What stops the player and its camera: the ground at y = 0, and the scenes' solid colliders. */
final class Obstacles {
    /** The gap that a moving shape leaves, since a sweep ignores what it starts inside. */
    static final double SKIN = 0.02;

    static final Vector3dc UP = new Vector3d(0, 1, 0);
    static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    private final Space space;

    Obstacles(Space space) {
        this.space = space;
    }

    /**
     * Finds what a capsule would come within {@link #SKIN} of.
     *
     * @param direction a unit vector
     */
    @Nullable Contact cast(
            Geometry.Capsule capsule,
            Vector3dc centre,
            Vector3dc direction,
            double distance,
            @Nullable Body ignored) {
        Contact nearest = null;
        if (direction.y() < 0) {
            double free =
                    Math.max(0, (centre.y() - capsule.height() / 2.0 - SKIN) / -direction.y());
            if (free <= distance) {
                nearest = new Contact(free, UP, new Vector3d(centre.x(), 0, centre.z()), null);
            }
        }
        Hit hit =
                space.collisions()
                        .flatMap(
                                world ->
                                        world.sweep(
                                                capsule,
                                                centre,
                                                direction,
                                                distance + 2 * SKIN,
                                                solid(ignored)))
                        .orElse(null);
        if (hit == null) {
            return nearest;
        }
        var normal = new Vector3d(hit.normal());
        double approach = Math.max(1e-3, -normal.dot(direction));
        double free = Math.max(0, hit.distance() - SKIN / approach);
        return free <= (nearest == null ? distance : nearest.free())
                ? new Contact(free, normal, hit.point(), hit.body())
                : nearest;
    }

    Optional<Penetration> deepestPenetration(Geometry.Capsule capsule, Vector3dc centre) {
        return space.collisions().stream()
                .flatMap(world -> world.penetrations(capsule, centre, solid(null)).stream())
                .max(Comparator.comparingDouble(Penetration::depth));
    }

    Optional<Hit> below(Vector3dc point, double distance) {
        return space.collisions().flatMap(world -> world.ray(point, DOWN, distance, solid(null)));
    }

    private static BodyFilter solid(@Nullable Body ignored) {
        return new BodyFilter(ColliderLayers.PHYSICS, body -> !body.equals(ignored));
    }

    /**
     * Something in the way.
     *
     * @param free how far the shape may move
     * @param body null for the ground
     */
    record Contact(double free, Vector3dc normal, Vector3dc point, @Nullable Body body) {}
}
