package dev.plinth.webspace.show;

import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.quad.Panel;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transform;
import dev.plinth.webspace.document.Placement;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Writes a scene's store as a script would: it numbers the entities, and remembers what they have.
 */
final class Store {
    private final SceneWorld world;
    private final ComponentType<Transform> transformType = Transform.newType();
    private final Map<Integer, Set<ComponentType<?>>> written = new HashMap<>();
    private final ArrayDeque<Integer> free = new ArrayDeque<>();
    private int next = Entities.FIRST_SCENE_NUMBER;

    Store(SceneWorld world) {
        this.world = world;
    }

    int create() {
        return free.isEmpty() ? next++ : free.remove();
    }

    <T> void put(ComponentType<T> type, int entity, T value) {
        written.computeIfAbsent(entity, _ -> new HashSet<>()).add(type);
        world.put(type, entity, value);
    }

    void place(int entity, Placement placement) {
        var transform = new Transform();
        transform.position().set(placement.position());
        transform.rotation().set(placement.rotation());
        transform.scale().set(placement.scale());
        put(transformType, entity, transform);
    }

    void delete(ComponentType<?> type, int entity) {
        world.delete(type, entity);
    }

    /** Takes away an entity's components and its looks, and frees its number. */
    void remove(int entity) {
        Optional.ofNullable(written.remove(entity))
                .ifPresent(types -> types.forEach(type -> delete(type, entity)));
        undress(entity);
        world.colliders().clear(entity);
        free.add(entity);
    }

    void dress(int entity, Look look) {
        undress(entity);
        Drawables drawables = world.drawables();
        look.body()
                .ifPresent(
                        body -> {
                            drawables.setMesh(entity, body.mesh());
                            drawables.setMaterial(entity, body.material());
                        });
        look.model().ifPresent(model -> world.models().show(entity, model, new BitSet()));
        if (!look.face().isEmpty()) {
            var panel = new Panel();
            panel.change(look::face);
            drawables.setDecoration(entity, panel);
        }
    }

    private void undress(int entity) {
        world.drawables().clearMesh(entity);
        world.drawables().clearMaterial(entity);
        world.drawables().clearDecoration(entity);
        world.models().clear(entity);
    }
}
