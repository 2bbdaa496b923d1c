package dev.plinth.component.transform;

import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.FollowRanks;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transform;
import dev.plinth.api.world.Transforms;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Places a scene's entities, and tells the scene where the player and the camera are. */
@Component
public final class TransformSystem implements ComponentSystem {
    private final ComponentType<Transform> type = Transform.newType();

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(type);
    }

    @Override
    public void attach(SceneWorld world) {
        Transforms transforms = world.transforms();
        world.observe(
                type,
                ComponentObserver.of(
                        (entity, transform) -> {
                            if (!placedByEngine(entity)) {
                                place(transforms, entity, transform);
                            }
                        },
                        entity -> {
                            if (!placedByEngine(entity)) {
                                transforms.unplace(entity);
                            }
                        }));
        Space space = world.scene().space();
        project(world, Entities.PLAYER, space.player(), FollowRanks.PLACE_PLAYER);
        project(world, Entities.CAMERA, space.camera(), FollowRanks.PLACE_CAMERA);
    }

    private void project(SceneWorld world, int entity, Pose pose, int rank) {
        var projection = new PoseProjection(world, type, entity, pose);
        projection.place();
        projection.report();
        world.on(Phase.TRANSFORM, rank, _ -> projection.place());
        world.on(Phase.REPLY, 0, _ -> projection.report());
    }

    static void place(Transforms transforms, int entity, Transform value) {
        transforms.place(entity, value.position(), value.rotation(), value.scale(), value.parent());
    }

    private static boolean placedByEngine(int entity) {
        return Entities.number(entity) <= Entities.CAMERA;
    }
}
