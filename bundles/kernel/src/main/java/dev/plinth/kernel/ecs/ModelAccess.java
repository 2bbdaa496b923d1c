package dev.plinth.kernel.ecs;

import dev.plinth.api.model.ClipTime;
import dev.plinth.api.model.Model;
import dev.plinth.api.render.Material;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.Models;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4x3fc;

/** One system's hand in a world's models. */
final class ModelAccess implements Models {
    private final SceneEcs ecs;
    private final ModelSystem models;
    private final WorldAccess access;

    ModelAccess(SceneEcs ecs, WorldAccess access) {
        this.ecs = ecs;
        this.models = ecs.models;
        this.access = access;
    }

    @Override
    public void show(int entity, Model model, BitSet hiddenParts) {
        Objects.requireNonNull(model);
        BitSet hidden = (BitSet) hiddenParts.clone();
        ModelInstance instance = access.claim(models.instances, ecs.nodeOf(entity));
        instance.model = model;
        instance.hiddenParts = hidden;
        instance.posture = null;
        models.revision++;
    }

    @Override
    public void clear(int entity) {
        if (shown(entity).isPresent()) {
            access.clear(models.instances, entity);
            models.revision++;
        }
    }

    @Override
    public Optional<Model> shown(int entity) {
        Node node = ecs.find(entity);
        return node != null && models.instances.has(node.artemisId)
                ? Optional.of(models.instances.get(node.artemisId).model)
                : Optional.empty();
    }

    @Override
    public void forEachShown(ComponentObserver.Changed<Model> visitor) {
        ecs.settle();
        models.forEachShown(visitor);
    }

    @Override
    public long revision() {
        return models.revision;
    }

    @Override
    public void pose(int entity, Model model, List<ClipTime> clips) {
        var sorted = new ArrayList<>(clips);
        sorted.sort(Comparator.comparingInt(ClipTime::layer));
        // Now, so that the fault is the caller's and not that of whoever draws.
        sorted.forEach(time -> Objects.checkIndex(time.clip(), model.clips().size()));
        ModelPose pose = access.claim(models.poses, ecs.nodeOf(entity));
        pose.model = model;
        pose.clips = sorted;
    }

    @Override
    public void clearPose(int entity) {
        access.clear(models.poses, entity);
    }

    @Override
    public void repaint(int entity, Model model, Map<Integer, Material> materials) {
        ModelPaint paint = access.claim(models.paints, ecs.nodeOf(entity));
        paint.model = model;
        paint.materials = Map.copyOf(materials);
    }

    @Override
    public void clearRepainting(int entity) {
        access.clear(models.paints, entity);
    }

    @Override
    public Matrix4x3fc nodeMatrix(int entity, int node) {
        Node owner = ecs.find(entity);
        if (owner == null || !models.instances.has(owner.artemisId)) {
            throw new IllegalStateException("entity " + entity + " shows no model");
        }
        return models.postureOf(owner.artemisId).matrix(node);
    }
}
