package dev.plinth.webspace.studio;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Viewport;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A camera that flies, or follows another player, while this one stands still. */
final class Spectator {
    private static final double METRES_PER_SECOND = 7;
    private static final float RADIANS_PER_PIXEL = 0.004f;
    private static final float STEEPEST = 1.5f;
    private static final double FOLLOW_METRES = 4;
    private static final double TRANSITION_SECONDS = 0.4;

    private final Scene scene;
    private final Space space;
    private final Pose pose = new Pose();
    private boolean watching;
    private boolean dragging;
    private String followed = "";
    private float yaw;
    private float pitch;

    Spectator(Scene scene) {
        this.scene = scene;
        space = scene.space();
    }

    boolean watching() {
        return watching;
    }

    /** Follows the player at an address, or with an empty one flies. */
    void start(String address) {
        Vector3f ahead = space.camera().rotation().transform(new Vector3f(0, 0, 1));
        yaw = (float) Math.atan2(ahead.x, ahead.z);
        pitch = (float) -Math.atan2(ahead.y, Math.hypot(ahead.x, ahead.z));
        pose.position().set(space.camera().position());
        followed = address;
        watching = true;
    }

    void stop() {
        watching = false;
    }

    void update(Frame frame) {
        if (!watching) {
            return;
        }
        LocalPlayer player = LocalPlayer.of(space);
        Set<InputAction> held = player.controls(frame).map(Controls::held).orElse(Set.of());
        boolean down = frame.input().held().contains(Input.Button.MOUSE_LEFT);
        if ((down && dragging)
                || player.controls(frame).filter(Controls::pointerLocked).isPresent()) {
            yaw += frame.input().mouseX() * RADIANS_PER_PIXEL;
            pitch =
                    Math.clamp(
                            pitch + frame.input().mouseY() * RADIANS_PER_PIXEL,
                            -STEEPEST,
                            STEEPEST);
        }
        dragging = down;
        pose.rotation().rotationYXZ(yaw, pitch, 0);
        Optional<Avatar> star =
                Crowd.of(space).avatars().stream()
                        .filter(avatar -> avatar.profile().address().equals(followed))
                        .findFirst();
        if (star.isPresent()) {
            pose.rotation()
                    .transform(0, 0, -FOLLOW_METRES, pose.position())
                    .add(star.get().pose().position())
                    .add(0, LocalPlayer.EYE_HEIGHT, 0);
        } else {
            Vector3d way =
                    pose.rotation()
                            .transform(
                                    along(held, InputAction.IA_RIGHT, InputAction.IA_LEFT),
                                    0,
                                    along(held, InputAction.IA_FORWARD, InputAction.IA_BACKWARD),
                                    new Vector3d());
            way.y += along(held, InputAction.IA_JUMP, InputAction.IA_WALK);
            pose.position()
                    .fma(
                            METRES_PER_SECOND
                                    * frame.deltaSeconds()
                                    * (held.contains(InputAction.IA_MODIFIER) ? 3 : 1),
                            way);
        }
        Influence influence = player.influence(frame);
        Stream.of(Influence.Ability.values()).forEach(influence::deny);
        influence.setShot(
                new Influence.Shot(
                        scene, 0, pose, Viewport.DEFAULT_FIELD_OF_VIEW, TRANSITION_SECONDS, 0));
    }

    private static double along(Set<InputAction> held, InputAction forth, InputAction back) {
        return (held.contains(forth) ? 1 : 0) - (held.contains(back) ? 1 : 0);
    }
}
