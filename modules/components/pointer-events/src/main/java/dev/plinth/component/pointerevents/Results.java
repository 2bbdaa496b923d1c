package dev.plinth.component.pointerevents;

import decentraland.sdk.components.PointerEventsResult.PBPointerEventsResult;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.SceneWorld;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Writes a scene's PointerEventsResults. */
final class Results {
    static final ComponentType<PBPointerEventsResult> TYPE =
            ComponentType.of(PBPointerEventsResult.getDefaultInstance());

    private final SceneWorld world;
    private final AtomicInteger timestamp;

    Results(SceneWorld world) {
        this.world = world;
        // The SDK ignores a result whose timestamp is not above all that it has seen.
        timestamp =
                world.scene()
                        .kept(
                                new StateKey<>(
                                        "dev.plinth.component.pointer-events.timestamp",
                                        AtomicInteger::new));
    }

    /** Without a hit, the event goes to the scene's root. */
    void write(PointerEventType event, InputAction action, @Nullable RaycastHit hit) {
        PBPointerEventsResult.Builder result =
                PBPointerEventsResult.newBuilder()
                        .setState(event)
                        .setButton(action)
                        .setTimestamp(timestamp.incrementAndGet())
                        .setTickNumber(world.tickNumber());
        if (hit == null) {
            world.append(TYPE, Entities.ROOT, result.build());
        } else {
            world.append(TYPE, hit.getEntityId(), result.setHit(hit).build());
        }
    }
}
