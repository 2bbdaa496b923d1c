package dev.plinth.component.gltfnodemodifiers;

import static java.util.Objects.requireNonNull;

import decentraland.sdk.components.GltfNodeModifiers.PBGltfNodeModifiers;
import dev.plinth.api.engine.Services;
import dev.plinth.api.model.Model;
import dev.plinth.api.render.Material;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.MaterialReader;
import dev.plinth.api.world.Models;
import dev.plinth.api.world.SceneWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The GltfNodeModifiers of one scene. Each takes effect when its entity has a model, and again for
 * each new one.
 */
final class Modifiers implements ComponentObserver<PBGltfNodeModifiers> {
    private final SceneWorld world;
    private final Services services;
    private final Models models;
    private final Map<Integer, PBGltfNodeModifiers> values = new HashMap<>();
    private final Map<Integer, Model> painted = new HashMap<>();
    private final Set<Integer> due = new LinkedHashSet<>();
    private long revision;

    Modifiers(SceneWorld world, Services services) {
        this.world = world;
        this.services = services;
        models = world.models();
    }

    @Override
    public void changed(int entity, PBGltfNodeModifiers value) {
        values.put(entity, value);
        due.add(entity);
    }

    @Override
    public void removed(int entity) {
        values.remove(entity);
        due.remove(entity);
        unpaint(entity);
    }

    void apply() {
        if (revision != models.revision()) {
            revision = models.revision();
            values.keySet().stream()
                    .filter(
                            entity ->
                                    !models.shown(entity)
                                            .equals(Optional.ofNullable(painted.get(entity))))
                    .forEach(due::add);
        }
        if (!due.isEmpty()) {
            services.find(MaterialReader.class)
                    .ifPresent(
                            reader -> {
                                List<Integer> entities = List.copyOf(due);
                                due.clear();
                                entities.forEach(
                                        entity ->
                                                models.shown(entity)
                                                        .ifPresentOrElse(
                                                                model ->
                                                                        paint(
                                                                                entity, model,
                                                                                reader),
                                                                () -> unpaint(entity)));
                            });
        }
    }

    private void paint(int entity, Model model, MaterialReader reader) {
        var paths = new PartPaths(model);
        var materials = new HashMap<Integer, Material>();
        var shadows = new HashMap<Integer, Boolean>();
        // Shorter paths first, so that a part's own modifier wins over its node's and the whole
        // model's.
        var modifiers = new ArrayList<>(requireNonNull(values.get(entity)).getModifiersList());
        modifiers.sort(Comparator.comparingInt(modifier -> modifier.getPath().length()));
        for (var modifier : modifiers) {
            List<Integer> parts = paths.find(modifier.getPath());
            if (parts.isEmpty()) {
                world.scene()
                        .warn(
                                "GltfNodeModifiers: the model of entity %s has no mesh at %s. It has: %s"
                                        .formatted(
                                                Integer.toUnsignedString(entity),
                                                modifier.getPath(),
                                                paths.describe()));
            } else if (modifier.hasMaterial()) {
                Material material = reader.read(modifier.getMaterial(), world.assets());
                parts.forEach(part -> materials.put(part, material));
            }
            if (modifier.hasCastShadows()) {
                parts.forEach(part -> shadows.put(part, modifier.getCastShadows()));
            }
        }
        shadows.forEach(
                (part, casts) ->
                        materials.put(
                                part,
                                casting(
                                        materials.getOrDefault(
                                                part, model.parts().get(part).material()),
                                        casts)));
        models.repaint(entity, model, materials);
        painted.put(entity, model);
    }

    private static Material casting(Material material, boolean casts) {
        Material.Finish finish = material.finish();
        return material.withFinish(
                new Material.Finish(
                        finish.occlusionTexture(),
                        finish.occlusionStrength(),
                        finish.normalScale(),
                        casts));
    }

    private void unpaint(int entity) {
        painted.remove(entity);
        models.clearRepainting(entity);
    }
}
