package dev.plinth.component.meshcollider;

import decentraland.sdk.components.MeshCollider.PBMeshCollider;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Colliders;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Gives entities the collider of a primitive. */
@Component
public final class MeshColliderSystem implements ComponentSystem {
    private static final ComponentType<PBMeshCollider> MESH_COLLIDER =
            ComponentType.of(PBMeshCollider.getDefaultInstance());
    private static final int DEFAULT_LAYERS = ColliderLayers.POINTER | ColliderLayers.PHYSICS;
    private static final float DEFAULT_RADIUS = 0.5f;

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(MESH_COLLIDER);
    }

    @Override
    public void attach(SceneWorld world) {
        Colliders colliders = world.colliders();
        world.observe(
                MESH_COLLIDER,
                ComponentObserver.of(
                        (entity, value) -> colliders.set(entity, collidersOf(value)),
                        colliders::clear));
    }

    private static List<Collider> collidersOf(PBMeshCollider value) {
        int layers = value.hasCollisionMask() ? value.getCollisionMask() : DEFAULT_LAYERS;
        Geometry geometry = geometryOf(value);
        return layers == 0 || geometry == null
                ? List.of()
                : List.of(new Collider(geometry, layers));
    }

    private static @Nullable Geometry geometryOf(PBMeshCollider value) {
        PBMeshCollider.CylinderMesh cylinder = value.getCylinder();
        return switch (value.getMeshCase()) {
            case MESH_NOT_SET -> null;
            case BOX -> new Geometry.Box();
            case SPHERE -> new Geometry.Sphere();
            case PLANE -> new Geometry.Plane();
            case CYLINDER ->
                    new Geometry.Cylinder(
                            cylinder.hasRadiusTop() ? cylinder.getRadiusTop() : DEFAULT_RADIUS,
                            cylinder.hasRadiusBottom()
                                    ? cylinder.getRadiusBottom()
                                    : DEFAULT_RADIUS);
        };
    }
}
