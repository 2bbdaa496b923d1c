package dev.plinth.kernel.ecs;

import com.artemis.ComponentMapper;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.quad.Decoration;
import dev.plinth.api.render.Light;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.Models;
import dev.plinth.api.world.Transforms;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** One system's hand in a world. It may overwrite what another set, and clears only its own. */
@SuppressWarnings("ReferenceEquality") // Owners and nodes are identities.
public final class WorldAccess implements Transforms, Drawables {
    private static final Node NEVER_PLACED = new Node();

    private final SceneEcs ecs;
    private final Quaternionf normalized = new Quaternionf();

    WorldAccess(SceneEcs ecs) {
        this.ecs = ecs;
    }

    @Override
    public void place(
            int entity, Vector3fc position, Quaternionfc rotation, Vector3fc scale, int parent) {
        Node node = ecs.nodeOf(entity);
        claim(ecs.placements, node).set(position, rotation, scale);
        ecs.hierarchy.invalidate(node);
        setParent(node, parent);
    }

    @Override
    public void unplace(int entity) {
        Node node = ecs.find(entity);
        if (node != null && owns(ecs.placements, node)) {
            setParent(node, Entities.ROOT);
            clear(ecs.placements, entity);
        }
    }

    private void setParent(Node node, int parent) {
        Node former = node.parent;
        if (parent != (former == null ? Entities.ROOT : former.sdkId)) {
            ecs.hierarchy.reparent(node, parent == Entities.ROOT ? null : ecs.nodeOf(parent));
            if (former != null) {
                ecs.deleteIfUnused(former);
            }
        }
    }

    @Override
    public boolean placed(int entity) {
        Node node = ecs.find(entity);
        return node != null && ecs.placements.has(node.artemisId);
    }

    @Override
    public void overrideRotation(int entity, Quaternionfc rotation) {
        Node node = ecs.nodeOf(entity);
        boolean had = ecs.overrides.has(node.artemisId);
        Quaternionf current = claim(ecs.overrides, node).rotation;
        // A system may state the same rotation on each frame, which is no change.
        if (!current.equals(Placement.normalize(rotation, normalized)) || !had) {
            current.set(normalized);
            ecs.hierarchy.invalidate(node);
        }
    }

    @Override
    public void clearRotationOverride(int entity) {
        clear(ecs.overrides, entity);
    }

    @Override
    public void overridePosition(int entity, Vector3fc position) {
        Node node = ecs.nodeOf(entity);
        claim(ecs.pins, node).position.set(position);
        ecs.hierarchy.invalidate(node);
    }

    @Override
    public void clearPositionOverride(int entity) {
        clear(ecs.pins, entity);
    }

    @Override
    public boolean visible(int entity) {
        return resolved(entity).visible;
    }

    @Override
    public Matrix4x3fc matrix(int entity) {
        return resolved(entity).matrix;
    }

    @Override
    public Quaternionfc rotation(int entity) {
        return resolved(entity).rotation;
    }

    private Node resolved(int entity) {
        Node node = ecs.find(entity);
        return node == null ? NEVER_PLACED : ecs.hierarchy.resolve(node);
    }

    @Override
    public void setMesh(int entity, Mesh mesh) {
        claim(ecs.shapes, ecs.nodeOf(entity)).mesh = Objects.requireNonNull(mesh);
    }

    @Override
    public void clearMesh(int entity) {
        clear(ecs.shapes, entity);
    }

    @Override
    public void setMaterial(int entity, Material material) {
        claim(ecs.surfaces, ecs.nodeOf(entity)).material = Objects.requireNonNull(material);
    }

    @Override
    public void clearMaterial(int entity) {
        clear(ecs.surfaces, entity);
    }

    @Override
    public void setDecoration(int entity, Decoration decoration) {
        Node node = ecs.nodeOf(entity);
        ecs.decorations.set(node, this, decoration);
        ecs.hierarchy.invalidate(node);
    }

    @Override
    public void clearDecoration(int entity) {
        Node node = ecs.find(entity);
        if (node != null && ecs.decorations.clear(node, this)) {
            ecs.hierarchy.invalidate(node);
            ecs.deleteIfUnused(node);
        }
    }

    @Override
    public void setLight(int entity, Light light) {
        claim(ecs.lamps, ecs.nodeOf(entity)).light = Objects.requireNonNull(light);
    }

    @Override
    public void clearLight(int entity) {
        clear(ecs.lamps, entity);
    }

    @Override
    public void adjustUv(int entity, UnaryOperator<Material.UvTransform> adjustment) {
        Node node = ecs.find(entity);
        if (node != null && ecs.surfaces.has(node.artemisId)) {
            Surface surface = ecs.surfaces.get(node.artemisId);
            surface.material = surface.material.withUv(adjustment.apply(surface.material.uv()));
            ecs.hierarchy.changed.set(node.artemisId);
        }
    }

    @Override
    public void setVisibility(int entity, boolean visible, boolean propagates) {
        Node node = ecs.nodeOf(entity);
        VisibilityRule rule = claim(ecs.rules, node);
        rule.visible = visible;
        rule.propagates = propagates;
        ecs.hierarchy.invalidate(node);
    }

    @Override
    public void clearVisibility(int entity) {
        clear(ecs.rules, entity);
    }

    public Models models() {
        return new ModelAccess(ecs, this);
    }

    /** Undoes everything that was set through this access. */
    public void clearAll() {
        Models models = models();
        for (Node node : ecs.allNodes()) {
            unplace(node.sdkId);
            clearRotationOverride(node.sdkId);
            clearPositionOverride(node.sdkId);
            clearVisibility(node.sdkId);
            clearMesh(node.sdkId);
            clearMaterial(node.sdkId);
            clearLight(node.sdkId);
            clearDecoration(node.sdkId);
            models.clear(node.sdkId);
            models.clearPose(node.sdkId);
            models.clearRepainting(node.sdkId);
        }
    }

    <T extends Owned> T claim(ComponentMapper<T> slot, Node node) {
        T component = slot.create(node.artemisId);
        component.owner = this;
        ecs.hierarchy.changed.set(node.artemisId);
        return component;
    }

    private boolean owns(ComponentMapper<? extends Owned> slot, Node node) {
        return slot.has(node.artemisId) && slot.get(node.artemisId).owner == this;
    }

    void clear(ComponentMapper<? extends Owned> slot, int entity) {
        Node node = ecs.find(entity);
        if (node != null && owns(slot, node)) {
            slot.remove(node.artemisId);
            ecs.hierarchy.invalidate(node);
            ecs.deleteIfUnused(node);
        }
    }
}
