package dev.plinth.component.triggerarea;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.TriggerArea.PBTriggerArea;
import decentraland.sdk.components.TriggerArea.TriggerAreaMeshType;
import decentraland.sdk.components.TriggerAreaResult.TriggerAreaEventType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One scene's trigger areas, and who the scene has been told is in each. */
final class Areas implements ComponentObserver<PBTriggerArea> {
    /** Areas and overlaps in one tick. The rest wait their turn, so no scene can stall a frame. */
    private static final int WORK_PER_TICK = 8192;

    /** A grow-only set keeps no more, so any further event of one area would be lost. */
    private static final int EVENTS_PER_TICK = 100;

    private final SceneWorld world;
    private final Vector3dc origin;
    private final Events events;

    /** Longest unchecked first. */
    private final SequencedMap<Integer, Area> areas = new LinkedHashMap<>();

    private static final class Area {
        /** Null once the component has gone, while its visitors are still to be seen out. */
        @Nullable PBTriggerArea shape;

        /** The layers that each entity inside was reported with. */
        final Map<Integer, Integer> inside = new TreeMap<>();
    }

    Areas(SceneWorld world) {
        this.world = world;
        origin = world.scene().definition().manifest().base().corner();
        events = new Events(world);
        IntBuffer inherited = world.inherited().asReadOnlyByteBuffer().asIntBuffer();
        while (inherited.remaining() >= 3) {
            area(inherited.get()).inside.put(inherited.get(), inherited.get());
        }
    }

    /** An area, an entity in it and that entity's layers, for each visit in progress. */
    ByteString handOver() {
        int visits = areas.values().stream().mapToInt(area -> area.inside.size()).sum();
        var bytes = ByteBuffer.allocate(visits * 3 * Integer.BYTES);
        areas.forEach(
                (entity, area) ->
                        area.inside.forEach(
                                (visitor, layers) ->
                                        bytes.putInt(entity).putInt(visitor).putInt(layers)));
        return ByteString.copyFrom(bytes.flip());
    }

    @Override
    public void changed(int entity, PBTriggerArea shape) {
        area(entity).shape = shape;
    }

    @Override
    public void removed(int entity) {
        area(entity).shape = null;
    }

    private Area area(int entity) {
        return areas.computeIfAbsent(entity, _ -> new Area());
    }

    void check() {
        // Without physics nothing is known, which is not to say that everyone has left.
        Collisions collisions = world.scene().space().collisions().orElse(null);
        int work = 0;
        for (int left = areas.size();
                collisions != null && left > 0 && work < WORK_PER_TICK;
                left--) {
            Map.Entry<Integer, Area> next = areas.pollFirstEntry();
            Area area = next.getValue();
            Map<Integer, Integer> now = visitors(collisions, next.getKey(), area);
            report(next.getKey(), area.inside, now);
            work += 1 + now.size();
            if (area.shape != null || !area.inside.isEmpty()) {
                areas.put(next.getKey(), area);
            }
        }
    }

    private Map<Integer, Integer> visitors(Collisions collisions, int entity, Area area) {
        var visitors = new TreeMap<Integer, Integer>();
        PBTriggerArea shape = area.shape;
        if (shape == null) {
            return visitors;
        }
        if (!world.attended()) {
            // The area rests, once it has seen the player out.
            visitors.putAll(area.inside);
            visitors.remove(Entities.PLAYER);
            return visitors;
        }
        int mask = shape.hasCollisionMask() ? shape.getCollisionMask() : ColliderLayers.PLAYER;
        Geometry volume =
                shape.getMesh() == TriggerAreaMeshType.TAMT_SPHERE
                        ? new Geometry.Sphere()
                        : new Geometry.Box();
        var matrix = new Matrix4x3f(world.transforms().matrix(entity));
        var filter = new BodyFilter(mask, body -> mayEnter(body, entity));
        for (Body body : collisions.overlaps(volume, origin, matrix, filter)) {
            Collider collider = body.collider();
            boolean avatar = collider.geometry() instanceof Geometry.Capsule;
            int layers = avatar ? collider.layers() & mask : collider.layers();
            visitors.merge(body.entity(), layers, (a, b) -> a | b);
        }
        return visitors;
    }

    private boolean mayEnter(Body body, int area) {
        return body.scene() == null
                || (world.scene().equals(body.scene()) && body.entity() != area);
    }

    /** Brings {@code told} nearer to {@code now}, with an event for each step. */
    private void report(int area, Map<Integer, Integer> told, Map<Integer, Integer> now) {
        int room = EVENTS_PER_TICK;
        for (var visits = told.entrySet().iterator(); visits.hasNext() && room > 0; ) {
            Map.Entry<Integer, Integer> visit = visits.next();
            if (!now.containsKey(visit.getKey())) {
                events.fire(TriggerAreaEventType.TAET_EXIT, area, visit.getKey(), visit.getValue());
                visits.remove();
                room--;
            }
        }
        for (Map.Entry<Integer, Integer> visit : now.entrySet()) {
            if (room > 0 && told.putIfAbsent(visit.getKey(), visit.getValue()) == null) {
                events.fire(
                        TriggerAreaEventType.TAET_ENTER, area, visit.getKey(), visit.getValue());
                room--;
            }
        }
    }
}
