package dev.plinth.api.player;

import decentraland.sdk.components.PointerEventsResult.PBPointerEventsResult;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.SceneWorld;
import org.jspecify.annotations.Nullable;

/**
 * Writes a scene's PointerEventsResults. Every system goes through it, since the SDK ignores a
 * result whose timestamp is not above all that it has seen. Frame thread only.
 */
public final class PointerResults {
    /** The component that is written. */
    public static final ComponentType<PBPointerEventsResult> TYPE =
            ComponentType.of(PBPointerEventsResult.getDefaultInstance());

    /** A script hears an event in the tick after it, and may call back in the one after that. */
    private static final int GESTURE_TICKS = 3;

    private static final StateKey<PointerResults> KEY =
            new StateKey<>("dev.plinth.api.pointer-results", PointerResults::new);

    private int timestamp;
    private long buttonTick = Integer.MIN_VALUE;

    private PointerResults() {}

    /** Appends an event to the entity that was hit, or without a hit to the scene's root. */
    public static void write(
            SceneWorld world,
            PointerEventType event,
            InputAction action,
            @Nullable RaycastHit hit) {
        PointerResults written = world.scene().kept(KEY);
        if (event == PointerEventType.PET_DOWN || event == PointerEventType.PET_UP) {
            written.buttonTick = world.scene().ticks();
        }
        PBPointerEventsResult.Builder result =
                PBPointerEventsResult.newBuilder()
                        .setState(event)
                        .setButton(action)
                        .setTimestamp(++written.timestamp)
                        .setTickNumber(world.tickNumber());
        if (hit == null) {
            world.append(TYPE, Entities.ROOT, result.build());
        } else {
            world.append(TYPE, hit.getEntityId(), result.setHit(hit).build());
        }
    }

    /** Whether the scene has just been told of a button, so that a request may be its answer. */
    public static boolean followsGesture(Scene scene) {
        long since = scene.ticks() - scene.kept(KEY).buttonTick;
        return since >= 0 && since <= GESTURE_TICKS;
    }
}
