package dev.plinth.component.gltfcontainer;

import decentraland.sdk.components.GltfContainer.PBGltfContainer;
import dev.plinth.api.model.Model;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.world.SceneWorld;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.joml.Matrix4x3f;

/** The colliders that one entity has from its model's parts. */
final class ModelColliders {
    private static final Pattern COLLIDER = Pattern.compile("_collider", Pattern.CASE_INSENSITIVE);

    /** A node's own mask, as ADR-215 and as the Bevy explorer spell it. */
    private static final List<String> MASK_EXTRAS =
            List.of("dcl_collider_mask", "dcl_collision_mask");

    private final SceneWorld world;
    private final int entity;
    private final Model model;
    private final List<Model.Part> parts = new ArrayList<>();
    private final List<Collider> colliders = new ArrayList<>();
    private final Matrix4x3f matrix = new Matrix4x3f();

    /** Replaces the entity's colliders. */
    ModelColliders(SceneWorld world, int entity, Model model, PBGltfContainer container) {
        this.world = world;
        this.entity = entity;
        this.model = model;
        int invisibleMask =
                container.hasInvisibleMeshesCollisionMask()
                        ? container.getInvisibleMeshesCollisionMask()
                        : ColliderLayers.POINTER | ColliderLayers.PHYSICS;
        for (Model.Part part : model.parts()) {
            Model.Node node = model.nodes().get(part.node());
            int mask =
                    ownMask(node)
                            .orElse(
                                    invisible(model, part)
                                            ? invisibleMask
                                            : container.getVisibleMeshesCollisionMask());
            if (mask != 0) {
                parts.add(part);
                colliders.add(
                        new Collider(
                                new Geometry.Triangles(part.mesh()),
                                place(part),
                                mask,
                                node.name()));
            }
        }
        world.colliders().set(entity, colliders);
    }

    static BitSet invisibleParts(Model model) {
        var invisible = new BitSet();
        for (int i = 0; i < model.parts().size(); i++) {
            invisible.set(i, invisible(model, model.parts().get(i)));
        }
        return invisible;
    }

    /** As the Unity explorer decides it, which is looser than ADR-215. */
    private static boolean invisible(Model model, Model.Part part) {
        Model.Node node = model.nodes().get(part.node());
        return COLLIDER.matcher(node.name()).find()
                || (node.parent() != Model.NONE
                        && COLLIDER.matcher(model.nodes().get(node.parent()).name()).find());
    }

    private static OptionalInt ownMask(Model.Node node) {
        return MASK_EXTRAS.stream()
                .map(node.extras()::get)
                .filter(mask -> mask != null && mask.matches("\\d{1,9}"))
                .mapToInt(Integer::parseInt)
                .findFirst();
    }

    /** Whether any clip can move one of them. */
    boolean animated() {
        if (parts.isEmpty() || model.clips().isEmpty()) {
            return false;
        }
        var moved = new BitSet();
        model.clips()
                .forEach(clip -> clip.channels().forEach(channel -> moved.set(channel.node())));
        for (int node = 0; node < model.nodes().size(); node++) {
            int parent = model.nodes().get(node).parent();
            if (parent != Model.NONE && moved.get(parent)) {
                moved.set(node);
            }
        }
        return parts.stream()
                .anyMatch(
                        part ->
                                moved.get(
                                        firstJoint(part)
                                                .map(Model.Joint::node)
                                                .orElse(part.node())));
    }

    /** Moves them to where the model's pose has their parts. */
    void follow() {
        boolean moved = false;
        for (int i = 0; i < parts.size(); i++) {
            Collider collider = colliders.get(i);
            if (!place(parts.get(i)).equals(collider.local())) {
                colliders.set(
                        i,
                        new Collider(
                                collider.geometry(),
                                matrix,
                                collider.layers(),
                                collider.meshName()));
                moved = true;
            }
        }
        if (moved) {
            world.colliders().set(entity, colliders);
        }
    }

    /** A skinned part does not bend, and goes where its first joint takes it. */
    private Matrix4x3f place(Model.Part part) {
        Model.Joint joint = firstJoint(part).orElse(null);
        return joint == null
                ? matrix.set(world.models().nodeMatrix(entity, part.node()))
                : world.models().nodeMatrix(entity, joint.node()).mul(joint.inverseBind(), matrix);
    }

    private Optional<Model.Joint> firstJoint(Model.Part part) {
        int skin = model.nodes().get(part.node()).skin();
        return skin == Model.NONE || part.mesh().joints() == 0
                ? Optional.empty()
                : Optional.of(model.skins().get(skin).joints().getFirst());
    }
}
