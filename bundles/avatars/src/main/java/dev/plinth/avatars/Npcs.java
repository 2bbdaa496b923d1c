package dev.plinth.avatars;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.AvatarShape.PBAvatarShape;
import decentraland.sdk.components.Tween.PBTween;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Pose;
import dev.plinth.api.text.Letters;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.avatars.look.Look;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** AvatarShape: one scene's own avatars. */
final class Npcs {
    static final ComponentType<PBAvatarShape> SHAPE =
            ComponentType.of(PBAvatarShape.getDefaultInstance());

    private static final ComponentType<PBTween> TWEEN =
            ComponentType.of(PBTween.getDefaultInstance());
    private static final int MAX_AVATARS = 1000;

    /** Metres a second, as in the Unity explorer. */
    private static final double JOG = 4;

    private static final double SPRINT = 10;

    /** From how many metres away an avatar faces its way, sprints, and is simply put there. */
    private static final double NEAR = 0.3;

    private static final double FAR = 6;
    private static final double TOO_FAR = 48;

    private static final double TURNS_A_SECOND = 8;
    private static final double ENDED = -1;

    private final SceneWorld world;
    private final Troupe troupe;
    private final SceneManifest manifest;
    private final Map<Integer, Npc> npcs = new LinkedHashMap<>();
    private final Map<String, Actor> byId = new HashMap<>();
    private final Map<Integer, Double> inherited = new HashMap<>();
    private final Vector3f local = new Vector3f();
    private final Vector3d target = new Vector3d();
    private final Quaternionf facing = new Quaternionf();
    private boolean warned;

    private static final class Npc {
        final Actor actor;
        PBAvatarShape shape = PBAvatarShape.getDefaultInstance();
        boolean placed;

        Npc(Actor actor) {
            this.actor = actor;
        }
    }

    Npcs(SceneWorld world, Troupe troupe) {
        this.world = world;
        this.troupe = troupe;
        manifest = world.scene().definition().manifest();
        ByteBuffer progress = world.inherited().asReadOnlyByteBuffer();
        while (progress.remaining() >= Integer.BYTES + Double.BYTES) {
            inherited.put(progress.getInt(), progress.getDouble());
        }
        world.observe(SHAPE, ComponentObserver.of(this::changed, this::removed));
    }

    Optional<Actor> on(int entity) {
        return Optional.ofNullable(npcs.get(entity)).map(npc -> npc.actor);
    }

    /** Takes an id in lower case. */
    Optional<Actor> withId(String id) {
        if (byId.isEmpty()) {
            npcs.values()
                    .forEach(npc -> byId.putIfAbsent(Letters.lower(npc.shape.getId()), npc.actor));
        }
        return Optional.ofNullable(byId.get(id));
    }

    private void changed(int entity, PBAvatarShape shape) {
        if (npcs.size() == MAX_AVATARS && !npcs.containsKey(entity)) {
            if (!warned) {
                warned = true;
                world.scene()
                        .warn("AvatarShapes past the limit of " + MAX_AVATARS + " are not shown");
            }
            return;
        }
        Look look = Look.of(shape);
        Npc npc =
                npcs.computeIfAbsent(
                        entity, _ -> new Npc(new Actor(new Pose(), new Emoting(), look, entity)));
        npc.actor.present &= npc.placed;
        npc.actor.setLook(look);
        npc.actor.talking = shape.getTalking();
        troupe.add(npc.actor);
        express(npc, shape);
        npc.shape = shape;
        byId.clear();
        Double played = inherited.remove(entity);
        if (played != null && world.replaying()) {
            npc.actor.emoting.setPlayed(played);
            if (played == ENDED) {
                npc.actor.emoting.end(EmoteState.ES_FINISHED);
            }
        }
    }

    /**
     * Any write starts the emote that it names, unless that is playing and has no later timestamp.
     */
    private void express(Npc npc, PBAvatarShape shape) {
        Emoting emoting = npc.actor.emoting;
        String id = shape.getExpressionTriggerId();
        if (id.isEmpty()) {
            emoting.end(EmoteState.ES_INTERRUPTED);
        } else if (emoting.playing().isEmpty()
                || !id.equals(npc.shape.getExpressionTriggerId())
                || shape.getExpressionTriggerTimestamp()
                        > npc.shape.getExpressionTriggerTimestamp()) {
            urnOf(id).ifPresent(urn -> emoting.start(urn, false, Optional.empty()));
        }
    }

    private Optional<String> urnOf(String id) {
        if (!Letters.lower(id).matches("(?s).*\\.gl(b|tf)")) {
            return Optional.of(id);
        }
        Scene scene = world.scene();
        Optional<String> urn =
                scene.definition()
                        .content()
                        .find(id)
                        .map(file -> Emoting.urnOf(scene, file, false));
        if (urn.isEmpty()) {
            scene.warn("Cannot play the emote " + id + ": the scene has no such file");
        }
        return urn;
    }

    private void removed(int entity) {
        Npc npc = npcs.remove(entity);
        if (npc != null) {
            troupe.remove(npc.actor);
            byId.clear();
        }
    }

    void move(Frame frame) {
        npcs.forEach((entity, npc) -> move(entity, npc, frame.deltaSeconds()));
    }

    /** An avatar goes to its entity on foot. It keeps up with a tween exactly. */
    private void move(int entity, Npc npc, double seconds) {
        Actor actor = npc.actor;
        Pose pose = actor.pose();
        Matrix4x3fc matrix = world.transforms().matrix(entity);
        matrix.getScale(actor.scale);
        facing.set(world.transforms().rotation(entity));
        Vector3d way =
                target.set(manifest.base().corner())
                        .add(matrix.getTranslation(local))
                        .sub(pose.position());
        double distance = way.length();
        if (!npc.placed || distance > TOO_FAR || seconds == 0) {
            npc.placed = true;
            pose.position().add(way);
            pose.rotation().set(facing);
            actor.velocity.zero();
        } else {
            boolean carried = distance > 0 && world.get(TWEEN, entity).isPresent();
            double step =
                    carried
                            ? distance
                            : Math.min(distance, seconds * (distance > FAR ? SPRINT : JOG));
            if (distance - step > NEAR && Math.hypot(way.x, way.z) > NEAR) {
                Pose.face(way.x, 0, way.z, facing);
            }
            pose.position().add(way.mul(distance > 0 ? step / distance : 0));
            pose.rotation()
                    .nlerp(facing, carried ? 1 : (float) Math.min(1, seconds * TURNS_A_SECOND));
            actor.velocity.set(way.div(seconds));
        }
        actor.present = world.drawables().visible(entity) && manifest.covers(pose.position());
    }

    /** Returns how far each emote has come, so that a swap starts none again. */
    ByteString leave() {
        ByteBuffer progress = ByteBuffer.allocate(npcs.size() * (Integer.BYTES + Double.BYTES));
        npcs.forEach(
                (entity, npc) -> {
                    Emoting emoting = npc.actor.emoting;
                    progress.putInt(entity)
                            .putDouble(
                                    emoting.playing().isPresent()
                                            ? emoting.played().orElse(0)
                                            : ENDED);
                    troupe.remove(npc.actor);
                });
        return ByteString.copyFrom(progress.flip());
    }
}
