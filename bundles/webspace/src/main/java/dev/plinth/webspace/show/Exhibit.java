package dev.plinth.webspace.show;

import decentraland.sdk.components.PointerEvents.PBPointerEvents;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldObject;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** One object's entity. */
final class Exhibit {
    private static final ComponentType<PBPointerEvents> POINTER_EVENTS =
            ComponentType.of(PBPointerEvents.getDefaultInstance());
    private static final float POINTER_METRES = 40;

    private final Stage stage;
    private final int entity;
    private WorldObject object;
    private Placement placement;
    private Look look = Look.of(Box.centred(1, 1, 1), List.of());
    private boolean pointable;
    private Runnable ending = () -> {};

    Exhibit(Stage stage, WorldObject object, Placement placement) {
        this.stage = stage;
        this.object = object;
        this.placement = placement;
        entity = stage.store().create();
    }

    int entity() {
        return entity;
    }

    WorldObject object() {
        return object;
    }

    Placement placement() {
        return placement;
    }

    Look look() {
        return look;
    }

    void move(WorldObject now, Placement place) {
        boolean relocked = now.locked() != object.locked();
        object = now;
        placement = place;
        stage.store().place(entity, look.fit().within(placement));
        if (relocked) {
            collide();
        }
    }

    void show(Look next) {
        look = next;
        stage.store().dress(entity, look);
        stage.store().place(entity, look.fit().within(placement));
        collide();
    }

    /** Lets the player point at it, with words for what a click does; empty words end that. */
    void offer(String words) {
        pointable = !words.isEmpty();
        collide();
        if (!pointable) {
            stage.store().delete(POINTER_EVENTS, entity);
            return;
        }
        PBPointerEvents.Builder events = PBPointerEvents.newBuilder();
        for (PointerEventType type :
                List.of(
                        PointerEventType.PET_DOWN,
                        PointerEventType.PET_HOVER_ENTER,
                        PointerEventType.PET_HOVER_LEAVE)) {
            events.addPointerEventsBuilder()
                    .setEventType(type)
                    .getEventInfoBuilder()
                    .setButton(InputAction.IA_POINTER)
                    .setHoverText(words)
                    .setShowFeedback(type == PointerEventType.PET_DOWN)
                    .setMaxDistance(POINTER_METRES);
        }
        stage.store().put(POINTER_EVENTS, entity, events.build());
    }

    /** Says how to stop whatever supplies its looks. */
    void onRemoval(Runnable end) {
        ending = end;
    }

    void remove() {
        ending.run();
        stage.store().remove(entity);
    }

    private void collide() {
        var colliders = new ArrayList<Collider>(object.locked() ? look.floor() : List.of());
        if (pointable) {
            Matrix4x3f box =
                    new Matrix4x3f()
                            .translation(look.fit().offset().negate(new Vector3f()))
                            .scale(look.box().size());
            colliders.add(new Collider(new Geometry.Box(), box, ColliderLayers.POINTER, ""));
        }
        if (colliders.isEmpty()) {
            stage.world().colliders().clear(entity);
        } else {
            stage.world().colliders().set(entity, colliders);
        }
    }
}
