package dev.plinth.kernel.physics;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Penetration;
import dev.plinth.api.physics.Physics;
import dev.plinth.api.physics.PhysicsScene;
import dev.plinth.api.space.Pose;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A space's bodies, and the way to whichever engine is installed. The engine hears of a change only
 * when it is next asked something, so a frame without questions costs it nothing.
 */
public final class SpaceCollisions implements Collisions, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SpaceCollisions.class);

    private final Set<FencedBody> bodies = new LinkedHashSet<>();
    private final SequencedSet<FencedBody> changed = new LinkedHashSet<>();
    private final @Nullable Body player;
    private @Nullable Extension<Physics> engine;
    private @Nullable PhysicsScene scene;
    private boolean broken;

    /** Takes the local player's pose, if the space has one. */
    public SpaceCollisions(@Nullable Pose player) {
        this.player = player == null ? null : new PlayerBody(player);
    }

    public void adopt(Extensions extensions) {
        Extension<Physics> preferred =
                extensions.of(Physics.class).stream().findFirst().orElse(null);
        if (!Objects.equals(preferred, engine)) {
            close();
            engine = preferred;
        }
    }

    public boolean available() {
        return engine != null && !broken;
    }

    public void add(FencedBody body) {
        bodies.add(body);
        changed(body);
    }

    public void changed(FencedBody body) {
        if (scene != null) {
            changed.add(body);
        }
    }

    public void remove(FencedBody body) {
        bodies.remove(body);
        changed.remove(body);
        if (scene != null) {
            scene.remove(body);
        }
    }

    @Override
    public Optional<Hit> ray(
            Vector3dc from, Vector3dc direction, double distance, BodyFilter filter) {
        Vector3d unit = unit(direction);
        PhysicsScene current = isPath(from, unit, distance) ? current(filter) : null;
        return current == null ? Optional.empty() : current.ray(from, unit, cap(distance), filter);
    }

    @Override
    public List<Hit> rayAll(
            Vector3dc from, Vector3dc direction, double distance, BodyFilter filter) {
        Vector3d unit = unit(direction);
        PhysicsScene current = isPath(from, unit, distance) ? current(filter) : null;
        return current == null ? List.of() : current.rayAll(from, unit, cap(distance), filter);
    }

    @Override
    public Optional<Hit> sweep(
            Geometry.Capsule capsule,
            Vector3dc from,
            Vector3dc direction,
            double distance,
            BodyFilter filter) {
        Vector3d unit = unit(direction);
        boolean sound = isSound(capsule) && isPath(from, unit, distance);
        PhysicsScene current = sound ? current(filter) : null;
        return current == null
                ? Optional.empty()
                : current.sweep(capsule, from, unit, cap(distance), filter);
    }

    @Override
    public List<Penetration> penetrations(
            Geometry.Capsule capsule, Vector3dc centre, BodyFilter filter) {
        PhysicsScene current = isSound(capsule) && centre.isFinite() ? current(filter) : null;
        return current == null ? List.of() : current.penetrations(capsule, centre, filter);
    }

    @Override
    public List<Body> overlaps(
            Geometry volume, Vector3dc origin, Matrix4x3fc matrix, BodyFilter filter) {
        if (volume instanceof Geometry.Triangles) {
            throw new IllegalArgumentException("triangles enclose no volume");
        }
        PhysicsScene current = origin.isFinite() && matrix.isFinite() ? current(filter) : null;
        return current == null ? List.of() : current.overlaps(volume, origin, matrix, filter);
    }

    /** The engine's scene, up to date; null if there is none, or nothing that it could find. */
    private @Nullable PhysicsScene current(BodyFilter filter) {
        boolean seeksPlayer = player != null && (filter.layers() & player.collider().layers()) != 0;
        if (filter.layers() == 0 || (bodies.isEmpty() && !seeksPlayer)) {
            return null;
        }
        if (scene == null) {
            open();
        }
        if (scene != null) {
            while (!changed.isEmpty()) {
                FencedBody body = changed.removeFirst();
                if (body.inBounds()) {
                    scene.put(body);
                } else {
                    scene.remove(body);
                }
            }
            // Anyone may move the pose, and nobody says so.
            if (player != null && seeksPlayer && player.origin().isFinite()) {
                scene.put(player);
            }
        }
        return scene;
    }

    private void open() {
        if (engine == null || broken) {
            return;
        }
        try {
            scene = engine.service().open();
            changed.addAll(bodies);
        } catch (RuntimeException | LinkageError fault) {
            broken = true;
            LOG.error(
                    "Nothing collides, since {} cannot start: {}",
                    engine.origin().bundle(),
                    Faults.describe(fault));
        }
    }

    private static Vector3d unit(Vector3dc direction) {
        return direction.normalize(new Vector3d());
    }

    private static boolean isPath(Vector3dc from, Vector3dc unit, double distance) {
        return from.isFinite() && unit.isFinite() && unit.lengthSquared() > 0 && distance > 0;
    }

    private static double cap(double distance) {
        return Math.min(distance, Float.MAX_VALUE);
    }

    private static boolean isSound(Geometry.Capsule capsule) {
        return capsule.radius() > 0 && Float.isFinite(capsule.radius() + capsule.height());
    }

    /** Lets go of the engine. */
    @Override
    public void close() {
        PhysicsScene leaving = scene;
        scene = null;
        engine = null;
        broken = false;
        changed.clear();
        if (leaving != null) {
            leaving.close();
        }
    }
}
