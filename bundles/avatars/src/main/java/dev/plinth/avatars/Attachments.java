package dev.plinth.avatars;

import decentraland.sdk.components.AvatarAttach.AvatarAnchorPointType;
import decentraland.sdk.components.AvatarAttach.PBAvatarAttach;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.text.Letters;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transform;
import dev.plinth.api.world.Transforms;
import dev.plinth.avatars.rig.Animator;
import dev.plinth.avatars.rig.Rig;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** AvatarAttach: keeps one scene's entities on avatars' bones. */
final class Attachments {
    static final ComponentType<PBAvatarAttach> ATTACH =
            ComponentType.of(PBAvatarAttach.getDefaultInstance());

    /** Where an entity waits for its avatar, out of sight and out of reach. */
    private static final Vector3fc NOWHERE = new Vector3f(0, -10_000, 0);

    /** The heights of the two anchors that are no bones, as in the Unity explorer. */
    private static final Matrix4x3fc POSITION = new Matrix4x3f().translation(0, -0.75f, 0);

    private static final Matrix4x3fc NAME_TAG = new Matrix4x3f().translation(0, 1.965f, 0);

    private final ComponentType<Transform> transformType = Transform.newType();
    private final SceneWorld world;
    private final Troupe troupe;
    private final Npcs npcs;
    private final Vector3dc origin;
    private final Map<Integer, Anchor> anchors = new LinkedHashMap<>();
    private final Matrix4x3f matrix = new Matrix4x3f();
    private final Vector3d feet = new Vector3d();
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** The avatar's id is in lower case, and empty for the local player. */
    private record Anchor(String avatar, Function<Animator, Matrix4x3fc> place) {}

    Attachments(SceneWorld world, Troupe troupe, Npcs npcs) {
        this.world = world;
        this.troupe = troupe;
        this.npcs = npcs;
        origin = world.scene().definition().manifest().base().corner();
        world.observe(
                ATTACH,
                ComponentObserver.of(
                        (entity, attach) -> {
                            if (Entities.number(entity) >= Entities.FIRST_SCENE_NUMBER) {
                                anchors.put(
                                        entity,
                                        new Anchor(
                                                Letters.lower(attach.getAvatarId()),
                                                placeOf(attach.getAnchorPointId())));
                            }
                        },
                        entity -> {
                            anchors.remove(entity);
                            world.transforms().clearPositionOverride(entity);
                            world.transforms().clearRotationOverride(entity);
                        }));
    }

    /** The other anchors are named after their bones, but for underscores. */
    private static Function<Animator, Matrix4x3fc> placeOf(AvatarAnchorPointType point) {
        return switch (point) {
            case AAPT_POSITION, UNRECOGNIZED -> _ -> POSITION;
            case AAPT_NAME_TAG -> _ -> NAME_TAG;
            case AAPT_HIP -> animator -> animator.bone(Rig.HIPS);
            default -> {
                int bone =
                        Rig.ofNode(
                                "Avatar_"
                                        + point.name()
                                                .replaceAll("^AAPT|_", "")
                                                .replace("INDEX", "INDEX1"));
                yield animator -> animator.bone(bone);
            }
        };
    }

    void place() {
        Transforms transforms = world.transforms();
        anchors.forEach(
                (entity, anchor) -> {
                    Actor actor =
                            player(anchor).or(() -> npcs.withId(anchor.avatar())).orElse(null);
                    position.set(NOWHERE);
                    if (actor != null) {
                        Matrix4x3fc place = anchor.place().apply(actor.animator);
                        actor.pose().position().sub(origin, feet);
                        actor.matrix(matrix)
                                .transformPosition(place.getTranslation(position))
                                .add((float) feet.x, (float) feet.y, (float) feet.z);
                        transforms.overrideRotation(
                                entity, turnOf(place).premul(actor.pose().rotation()));
                    }
                    transforms.overridePosition(entity, position.isFinite() ? position : NOWHERE);
                });
    }

    /** The SDK's {@code getWorldPosition} expects the Transform to be relative to the player. */
    void report() {
        anchors.forEach(
                (entity, anchor) ->
                        player(anchor).ifPresent(actor -> report(entity, anchor, actor)));
    }

    private void report(int entity, Anchor anchor, Actor actor) {
        Transform transform = world.get(transformType, entity).orElse(null);
        if (transform == null) {
            return;
        }
        Matrix4x3fc place = anchor.place().apply(actor.animator);
        place.getTranslation(position);
        Quaternionf turn = turnOf(place);
        if (!transform.position().equals(position) || !transform.rotation().equals(turn)) {
            transform.position().set(position);
            transform.rotation().set(turn);
            world.put(transformType, entity, transform);
        }
    }

    private Optional<Actor> player(Anchor anchor) {
        return anchor.avatar().isEmpty()
                ? Optional.of(troupe.local)
                : troupe.player(anchor.avatar());
    }

    private Quaternionf turnOf(Matrix4x3fc place) {
        return place.getUnnormalizedRotation(rotation).normalize().isFinite()
                ? rotation
                : rotation.identity();
    }
}
