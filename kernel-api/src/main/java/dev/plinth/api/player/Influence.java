package dev.plinth.api.player;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What scenes ask of the player in one frame. A system asks again in each frame for as long as it
 * means it, so there is nothing to undo when a component, a scene or the system itself goes. Pushes
 * add up, and so do denials; otherwise the last to ask wins. A number that is not finite is
 * ignored. Frame thread only.
 */
public final class Influence {
    private final Set<Ability> denied = EnumSet.noneOf(Ability.class);
    private final Set<InputAction> held = EnumSet.noneOf(InputAction.class);
    private final Map<Trait, Double> traits = new EnumMap<>(Trait.class);
    private final Vector3d impulse = new Vector3d();
    private final Vector3d force = new Vector3d();
    private @Nullable CameraType view;
    private @Nullable Shot shot;
    private @Nullable Boolean pointerLock;

    Influence() {}

    /**
     * Asks in each frame in which the scene has the player, and the player's entity has this
     * component. Only during {@code attach}.
     */
    public static <T> void whileOnPlayer(
            SceneWorld world, ComponentType<T> type, BiConsumer<T, Influence> ask) {
        LocalPlayer player = LocalPlayer.of(world.scene().space());
        Map<Integer, T> values = new HashMap<>();
        world.observe(type, ComponentObserver.of(values::put, values::remove));
        world.on(
                Phase.PHYSICS,
                0,
                frame -> {
                    T value = values.get(Entities.PLAYER);
                    if (value != null && world.hasPlayer()) {
                        ask.accept(value, player.influence(frame));
                    }
                });
    }

    /** Holds an action down, as a button on the screen does. */
    public void hold(InputAction action) {
        if (action != InputAction.IA_ANY && action != InputAction.UNRECOGNIZED) {
            held.add(action);
        }
    }

    /** The actions that are held so. */
    public Set<InputAction> held() {
        return Set.copyOf(held);
    }

    /** Forbids something. */
    public void deny(Ability ability) {
        denied.add(ability);
    }

    /** Whether no scene has forbidden it. */
    public boolean allows(Ability ability) {
        return !denied.contains(ability);
    }

    /** A value below zero counts as zero. */
    public void set(Trait trait, double value) {
        if (Double.isFinite(value)) {
            traits.put(trait, Math.max(0, value));
        }
    }

    /** The value that was set last, or else the usual one. */
    public double get(Trait trait) {
        return traits.getOrDefault(trait, trait.usual);
    }

    /** In newton seconds, on a player of 1 kg. */
    public void addImpulse(Vector3dc vector) {
        if (vector.isFinite()) {
            impulse.add(vector);
        }
    }

    /** The sum of the impulses. */
    public Vector3dc impulse() {
        return impulse;
    }

    /** In newtons, on a player of 1 kg. */
    public void addForce(Vector3dc vector) {
        if (vector.isFinite()) {
            force.add(vector);
        }
    }

    /** The sum of the forces. */
    public Vector3dc force() {
        return force;
    }

    /** Overrules the user's choice. Anything but first or third person is ignored. */
    public void setView(CameraType view) {
        if (view == CameraType.CT_FIRST_PERSON || view == CameraType.CT_THIRD_PERSON) {
            this.view = view;
        }
    }

    /** The view that a scene insists on, if any. */
    public Optional<CameraType> view() {
        return Optional.ofNullable(view);
    }

    /** Takes the camera from the player, unless a system scene has taken it. */
    public void setShot(Shot shot) {
        boolean outranked = this.shot != null && this.shot.scene().definition().system();
        if (!outranked
                && shot.pose().position().isFinite()
                && shot.pose().rotation().isFinite()
                && Float.isFinite(shot.fieldOfView())) {
            this.shot = shot;
        }
    }

    /** The scene's camera that was set last, if any. */
    public Optional<Shot> shot() {
        return Optional.ofNullable(shot);
    }

    /** Locks or frees the pointer once. The user may undo it. */
    public void setPointerLock(boolean locked) {
        pointerLock = locked;
    }

    /** Whether a scene wants the pointer locked or free; empty if none has asked. */
    public Optional<Boolean> pointerLock() {
        return Optional.ofNullable(pointerLock);
    }

    /** Something that a scene can forbid. */
    public enum Ability {
        /** Moving slowly. */
        WALK,
        /** Moving at the usual pace. */
        JOG,
        /** Sprinting. */
        RUN,
        /** Jumping from the ground. */
        JUMP,
        /** Jumping again in the air. */
        AIR_JUMP,
        /** Gliding. */
        GLIDE
    }

    /** Something that a scene can tune, in metres and seconds. */
    public enum Trait {
        /** How fast the player walks. */
        WALK_SPEED(1.5),
        /** How fast the player jogs. */
        JOG_SPEED(8),
        /** How fast the player sprints. */
        RUN_SPEED(10),
        /** How high a jump goes. */
        JUMP_HEIGHT(1),
        /** How high a jump goes from a sprint. */
        RUN_JUMP_HEIGHT(1.5),
        /** How high a jump in the air goes. */
        AIR_JUMP_HEIGHT(2),
        /** How fast a glide goes forward. */
        GLIDE_SPEED(6),
        /** How fast a glide loses height. */
        GLIDE_SINK_SPEED(1),
        /** How long the player needs to recover from a long fall. */
        HARD_LANDING_SECONDS(0.75);

        private final double usual;

        Trait(double usual) {
            this.usual = usual;
        }
    }

    /**
     * A scene's camera in place of the player's. A change of scene or entity starts a transition.
     *
     * @param fieldOfView vertical, in radians
     * @param seconds how long the transition takes, if above zero
     * @param speed otherwise its metres per second, if above zero; with neither it is a cut
     */
    public record Shot(
            Scene scene, int entity, Pose pose, float fieldOfView, double seconds, double speed) {}
}
