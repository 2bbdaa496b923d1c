package dev.plinth.component.pointerevents;

import decentraland.common.Vectors;
import decentraland.sdk.components.PointerEvents.PBPointerEvents;
import decentraland.sdk.components.PointerEvents.PBPointerEvents.Entry;
import decentraland.sdk.components.PointerEvents.PBPointerEvents.Info;
import decentraland.sdk.components.common.InputActionOuterClass.InteractionType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Penetration;
import dev.plinth.api.player.Controls;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A scene's entities with PointerEvents, and which of them the user is at. */
final class Targets implements ComponentObserver<PBPointerEvents> {
    private static final double DEFAULT_RANGE = 10;
    private static final double POINTER_RANGE = 100;
    private static final float PROXIMITY_RANGE = 3;
    private static final double PROXIMITY_HALF_ANGLE = Math.toRadians(60);
    private static final BodyFilter POINTABLE = BodyFilter.of(ColliderLayers.POINTER);

    private final SceneWorld world;
    private final Space space;
    private final Map<Integer, List<Entry>> byCursor = new HashMap<>();
    private final Map<Integer, List<Entry>> byProximity = new HashMap<>();

    Targets(SceneWorld world) {
        this.world = world;
        space = world.scene().space();
    }

    @Override
    public void changed(int entity, PBPointerEvents events) {
        removed(entity);
        for (Entry entry : events.getPointerEventsList()) {
            (entry.getInteractionType() == InteractionType.PROXIMITY ? byProximity : byCursor)
                    .computeIfAbsent(entity, _ -> new ArrayList<>())
                    .add(entry);
        }
    }

    @Override
    public void removed(int entity) {
        byCursor.remove(entity);
        byProximity.remove(entity);
    }

    /** The entries that an entity has now. */
    List<Entry> entries(int entity, InteractionType kind) {
        return (kind == InteractionType.PROXIMITY ? byProximity : byCursor)
                .getOrDefault(entity, List.of());
    }

    Optional<Target> pointedAt(Controls controls) {
        if (byCursor.isEmpty()) {
            return Optional.empty();
        }
        return space.collisions()
                .flatMap(
                        bodies ->
                                bodies.ray(
                                        controls.eye(), controls.aim(), POINTER_RANGE, POINTABLE))
                .filter(hit -> isAmong(byCursor, hit.body()))
                .map(
                        hit -> {
                            double fromPlayer = hit.point().distance(space.player().position());
                            return new Target(
                                    entries(hit.body().entity(), InteractionType.CURSOR),
                                    info -> reaches(info, fromPlayer, hit.distance()),
                                    describe(hit, controls.eye(), controls.aim()));
                        });
    }

    private static boolean reaches(Info info, double fromPlayer, double fromCamera) {
        return info.hasMaxCameraDistance()
                ? fromCamera <= info.getMaxCameraDistance() || fromPlayer <= playerRange(info, -1)
                : fromPlayer <= playerRange(info, DEFAULT_RANGE);
    }

    @SuppressWarnings("deprecation") // Scenes still set max_player_distance.
    private static double playerRange(Info info, double unset) {
        return info.hasMaxDistance() || info.hasMaxPlayerDistance()
                ? Math.max(info.getMaxDistance(), info.getMaxPlayerDistance())
                : unset;
    }

    /**
     * Of those in front of the player and in plain sight, the highest priority, then the nearest.
     */
    Optional<Target> nearby() {
        Collisions bodies = byProximity.isEmpty() ? null : space.collisions().orElse(null);
        if (bodies == null) {
            return Optional.empty();
        }
        Vector3d chest =
                new Vector3d(space.player().position())
                        .add(0, Geometry.Capsule.AVATAR.height() / 2.0, 0);
        return bodies
                .penetrations(
                        Geometry.Capsule.sphere(PROXIMITY_RANGE),
                        chest,
                        new BodyFilter(ColliderLayers.POINTER, body -> isAmong(byProximity, body)))
                .stream()
                .flatMap(overlap -> inSight(bodies, chest, overlap).stream())
                .filter(Target::reachable)
                .min(
                        Comparator.comparingLong(Target::priority)
                                .reversed()
                                .thenComparingDouble(target -> target.hit().getLength()));
    }

    private Optional<Target> inSight(Collisions bodies, Vector3dc chest, Penetration overlap) {
        Body body = overlap.body();
        // The way out of a convex body points away from its nearest point. For others, try the
        // middle.
        return Stream.of(
                        new Vector3d(overlap.direction()).negate(),
                        new Vector3d(body.origin())
                                .add(body.matrix().getTranslation(new Vector3f()))
                                .sub(chest)
                                .normalize())
                .flatMap(
                        way ->
                                bodies
                                        .ray(chest, way, PROXIMITY_RANGE, POINTABLE)
                                        .filter(
                                                hit ->
                                                        isAmong(byProximity, hit.body())
                                                                && hit.body().entity()
                                                                        == body.entity())
                                        .map(hit -> Map.entry(way, hit))
                                        .stream())
                .findFirst()
                .filter(sight -> isAhead(sight.getKey()))
                .map(
                        sight ->
                                new Target(
                                        entries(body.entity(), InteractionType.PROXIMITY),
                                        info ->
                                                sight.getValue().distance()
                                                        <= playerRange(info, PROXIMITY_RANGE),
                                        describe(sight.getValue(), chest, sight.getKey())));
    }

    private boolean isAhead(Vector3dc way) {
        Vector3d facing = space.player().rotation().transform(new Vector3d(0, 0, 1));
        return facing.angle(new Vector3d(way.x(), 0, way.z())) <= PROXIMITY_HALF_ANGLE;
    }

    private boolean isAmong(Map<Integer, List<Entry>> entities, Body body) {
        return world.scene().equals(body.scene()) && entities.containsKey(body.entity());
    }

    private static RaycastHit describe(Hit hit, Vector3dc from, Vector3dc direction) {
        Vector3dc origin = hit.body().origin();
        RaycastHit.Builder described =
                RaycastHit.newBuilder()
                        .setEntityId(hit.body().entity())
                        .setPosition(vector(hit.point().sub(origin, new Vector3d())))
                        .setGlobalOrigin(vector(from.sub(origin, new Vector3d())))
                        .setDirection(vector(direction))
                        .setNormalHit(vector(new Vector3d(hit.normal())))
                        .setLength((float) hit.distance());
        String mesh = hit.body().collider().meshName();
        return (mesh.isEmpty() ? described : described.setMeshName(mesh)).build();
    }

    private static Vectors.Vector3 vector(Vector3dc value) {
        return Vectors.Vector3.newBuilder()
                .setX((float) value.x())
                .setY((float) value.y())
                .setZ((float) value.z())
                .build();
    }
}
