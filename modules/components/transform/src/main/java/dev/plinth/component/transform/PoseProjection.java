package dev.plinth.component.transform;

import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.space.Pose;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transform;
import dev.plinth.api.world.Transforms;
import org.joml.Vector3dc;

/** The player or the camera as an entity of one scene, relative to that scene's origin. */
final class PoseProjection {
    private final SceneWorld world;
    private final ComponentType<Transform> type;
    private final int entity;
    private final Pose pose;
    private final Vector3dc origin;
    private final Transform transform = new Transform();

    PoseProjection(SceneWorld world, ComponentType<Transform> type, int entity, Pose pose) {
        this.world = world;
        this.type = type;
        this.entity = entity;
        this.pose = pose;
        origin = world.scene().definition().manifest().base().corner();
    }

    void place() {
        Vector3dc at = pose.position();
        float x = (float) (at.x() - origin.x());
        float y = (float) (at.y() - origin.y());
        float z = (float) (at.z() - origin.z());
        Transforms transforms = world.transforms();
        if (!transforms.placed(entity)
                || !transform.position().equals(x, y, z)
                || !transform.rotation().equals(pose.rotation())) {
            transform.position().set(x, y, z);
            transform.rotation().set(pose.rotation());
            TransformSystem.place(transforms, entity, transform);
        }
    }

    void report() {
        world.put(type, entity, transform);
    }
}
