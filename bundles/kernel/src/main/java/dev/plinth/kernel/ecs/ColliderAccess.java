package dev.plinth.kernel.ecs;

import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.Colliders;
import dev.plinth.api.physics.Geometry;
import java.util.ArrayList;
import java.util.List;

/** One system's colliders in one scene. */
public final class ColliderAccess implements Colliders {
    private final SceneColliders home;
    private final SceneEcs ecs;

    ColliderAccess(SceneColliders home) {
        this.home = home;
        this.ecs = home.ecs;
    }

    @Override
    public void set(int entity, List<Collider> colliders) {
        Node node = ecs.nodeOf(entity);
        Solid solid = ecs.solids.create(node.artemisId);
        node.solid = solid;
        List<EntityBody> before = solid.bodies.getOrDefault(this, List.of());
        // Removals come first, so that they make room under the limit.
        for (int i = 0; i < before.size(); i++) {
            Geometry geometry = before.get(i).collider().geometry();
            if (i >= colliders.size() || !geometry.equals(colliders.get(i).geometry())) {
                home.remove(before.get(i));
            }
        }
        var after = new ArrayList<EntityBody>(colliders.size());
        for (int i = 0; i < colliders.size(); i++) {
            boolean kept = i < before.size() && before.get(i).present();
            EntityBody body = kept ? before.get(i) : home.add(node, colliders.get(i));
            if (body != null) {
                body.become(colliders.get(i));
                after.add(body);
            }
        }
        if (after.isEmpty()) {
            solid.bodies.remove(this);
        } else {
            solid.bodies.put(this, after);
        }
        if (solid.bodies.isEmpty()) {
            node.solid = null;
            ecs.solids.remove(node.artemisId);
            ecs.deleteIfUnused(node);
        }
    }

    @Override
    public void clear(int entity) {
        Node node = ecs.find(entity);
        if (node != null && node.solid != null && node.solid.bodies.containsKey(this)) {
            set(entity, List.of());
        }
    }

    /** Takes away every collider that was set through this access. */
    public void clearAll() {
        for (Node node : ecs.allNodes()) {
            clear(node.sdkId);
        }
    }
}
