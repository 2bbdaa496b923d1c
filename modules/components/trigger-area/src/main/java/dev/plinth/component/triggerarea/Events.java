package dev.plinth.component.triggerarea;

import decentraland.common.Vectors.Quaternion;
import decentraland.common.Vectors.Vector3;
import decentraland.sdk.components.TriggerAreaResult.PBTriggerAreaResult;
import decentraland.sdk.components.TriggerAreaResult.TriggerAreaEventType;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transforms;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Words trigger events, with both entities as they stand in the scene. */
final class Events {
    /**
     * The SDK passes over an event whose timestamp is not above the last one's, so the count must
     * outlive even a time without this bundle.
     */
    private static final StateKey<AtomicInteger> COUNT =
            new StateKey<>("dev.plinth.component.trigger-area.count", AtomicInteger::new);

    private final SceneWorld world;
    private final Transforms transforms;

    Events(SceneWorld world) {
        this.world = world;
        transforms = world.transforms();
    }

    void fire(TriggerAreaEventType type, int area, int visitor, int layers) {
        var trigger =
                PBTriggerAreaResult.Trigger.newBuilder()
                        .setEntity(visitor)
                        .setLayers(layers)
                        .setPosition(position(visitor))
                        .setRotation(rotation(visitor))
                        .setScale(vector(transforms.matrix(visitor).getScale(new Vector3f())));
        world.append(
                TriggerAreaSystem.RESULT,
                area,
                PBTriggerAreaResult.newBuilder()
                        .setEventType(type)
                        .setTimestamp(world.scene().kept(COUNT).incrementAndGet())
                        .setTriggeredEntity(area)
                        .setTriggeredEntityPosition(position(area))
                        .setTriggeredEntityRotation(rotation(area))
                        .setTrigger(trigger)
                        .build());
    }

    private Vector3 position(int entity) {
        return vector(transforms.matrix(entity).getTranslation(new Vector3f()));
    }

    private Quaternion rotation(int entity) {
        Quaternionfc turn = transforms.rotation(entity);
        return Quaternion.newBuilder()
                .setX(turn.x())
                .setY(turn.y())
                .setZ(turn.z())
                .setW(turn.w())
                .build();
    }

    private static Vector3 vector(Vector3fc value) {
        return Vector3.newBuilder().setX(value.x()).setY(value.y()).setZ(value.z()).build();
    }
}
