package dev.plinth.component.raycast;

import decentraland.common.Vectors.Vector3;
import decentraland.sdk.components.Raycast.PBRaycast;
import decentraland.sdk.components.RaycastResult.PBRaycastResult;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Casts one scene's rays, and words the hits in that scene's coordinates. */
final class Caster {
    private static final int DEFAULT_LAYERS = ColliderLayers.POINTER | ColliderLayers.PHYSICS;

    private final SceneWorld world;
    private final Vector3dc origin;

    Caster(SceneWorld world) {
        this.world = world;
        origin = world.scene().definition().manifest().base().corner();
    }

    /** A ray with no direction, and any ray while there is no physics, is a miss. */
    PBRaycastResult cast(int entity, PBRaycast ray, Optional<Collisions> collisions) {
        // The offset is in the entity's space, as ADR-200 has it. The Unity client adds it as it
        // is.
        Vector3d from =
                vector(ray.getOriginOffset()).mulPosition(world.transforms().matrix(entity));
        Vector3d direction = heading(entity, ray, from).normalize();
        if (!direction.isFinite()) {
            direction.zero();
        }
        var result =
                PBRaycastResult.newBuilder()
                        .setGlobalOrigin(message(from))
                        .setDirection(message(direction))
                        .setTickNumber(world.tickNumber());
        if (ray.hasTimestamp()) {
            result.setTimestamp(ray.getTimestamp());
        }
        if (collisions.isPresent()) {
            for (Hit hit : hits(collisions.get(), ray, from.add(origin), direction)) {
                result.addHits(
                        describe(hit)
                                .setGlobalOrigin(result.getGlobalOrigin())
                                .setDirection(result.getDirection()));
            }
        }
        return result.build();
    }

    private Vector3d heading(int entity, PBRaycast ray, Vector3dc from) {
        return switch (ray.getDirectionCase()) {
            case LOCAL_DIRECTION ->
                    world.transforms().rotation(entity).transform(vector(ray.getLocalDirection()));
            case GLOBAL_DIRECTION -> vector(ray.getGlobalDirection());
            case GLOBAL_TARGET -> vector(ray.getGlobalTarget()).sub(from);
            case TARGET_ENTITY -> position(ray.getTargetEntity()).sub(from);
            case DIRECTION_NOT_SET -> new Vector3d();
        };
    }

    private List<Hit> hits(
            Collisions collisions, PBRaycast ray, Vector3dc from, Vector3dc direction) {
        int layers = ray.hasCollisionMask() ? ray.getCollisionMask() : DEFAULT_LAYERS;
        var filter = new BodyFilter(layers, this::mayHit);
        return switch (ray.getQueryType()) {
            case RQT_HIT_FIRST ->
                    collisions.ray(from, direction, ray.getMaxDistance(), filter).stream().toList();
            case RQT_QUERY_ALL -> collisions.rayAll(from, direction, ray.getMaxDistance(), filter);
            case RQT_NONE, UNRECOGNIZED -> List.of();
        };
    }

    /** A portable scene has no ground of its own, so it sees the walls of the others. */
    private boolean mayHit(Body body) {
        return isKnown(body)
                || (world.scene().definition().manifest().portable()
                        && !(body.collider().geometry() instanceof Geometry.Capsule));
    }

    /** Whether the body's entity id means the same to this scene. */
    private boolean isKnown(Body body) {
        return body.scene() == null || world.scene().equals(body.scene());
    }

    private RaycastHit.Builder describe(Hit hit) {
        var described =
                RaycastHit.newBuilder()
                        .setPosition(message(hit.point().sub(origin, new Vector3d())))
                        .setNormalHit(message(new Vector3d(hit.normal())))
                        .setLength((float) hit.distance());
        if (isKnown(hit.body())) {
            described.setEntityId(hit.body().entity());
        }
        String meshName = hit.body().collider().meshName();
        return meshName.isEmpty() ? described : described.setMeshName(meshName);
    }

    private Vector3d position(int entity) {
        return new Vector3d(world.transforms().matrix(entity).getTranslation(new Vector3f()));
    }

    private static Vector3d vector(Vector3 value) {
        return new Vector3d(value.getX(), value.getY(), value.getZ());
    }

    private static Vector3 message(Vector3dc value) {
        // Adding 0 turns -0 into 0, which a scene's comparisons tell apart.
        return Vector3.newBuilder()
                .setX((float) value.x() + 0f)
                .setY((float) value.y() + 0f)
                .setZ((float) value.z() + 0f)
                .build();
    }
}
