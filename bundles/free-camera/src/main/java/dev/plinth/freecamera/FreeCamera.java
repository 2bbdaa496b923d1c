package dev.plinth.freecamera;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Component;

/** Flies the camera. It keeps no state, so it carries on from wherever anything else has put it. */
@Component
public final class FreeCamera implements SpaceSystem {
    private static final double METRES_PER_SECOND = 8;
    private static final double SHIFT_FACTOR = 4;
    private static final double RADIANS_PER_PIXEL = 0.004;

    @Override
    public void update(Space space, Frame frame) {
        LocalPlayer player = LocalPlayer.of(space);
        if (!player.hasCamera() || player.controls(frame).isEmpty()) {
            steer(space.camera(), frame.input(), frame.deltaSeconds());
        }
    }

    static void steer(Pose camera, Input input, double seconds) {
        Set<Button> held = input.held();
        if (held.isEmpty()) {
            return;
        }
        boolean dragging = held.contains(Button.MOUSE_LEFT) || held.contains(Button.MOUSE_RIGHT);
        if (dragging && (input.mouseX() != 0 || input.mouseY() != 0)) {
            look(camera.rotation(), input);
        }
        var direction =
                new Vector3f(
                        either(held, Button.D, Button.RIGHT) - either(held, Button.A, Button.LEFT),
                        0,
                        either(held, Button.W, Button.UP) - either(held, Button.S, Button.DOWN));
        direction.rotate(camera.rotation());
        direction.y +=
                either(held, Button.E, Button.SPACE) - either(held, Button.Q, Button.CONTROL);
        // Keys may cancel out but for rounding, as forward and up do when looking straight down.
        if (direction.lengthSquared() > 1e-6) {
            double speed = METRES_PER_SECOND * (held.contains(Button.SHIFT) ? SHIFT_FACTOR : 1);
            camera.position().fma(speed * seconds, direction.normalize());
        }
    }

    private static void look(Quaternionf rotation, Input input) {
        // The right-hand axis gives the heading even when the camera looks straight down.
        Vector3f right = new Vector3f(1, 0, 0).rotate(rotation);
        Vector3f forward = new Vector3f(0, 0, 1).rotate(rotation);
        double yaw = Math.atan2(-right.z, right.x) + input.mouseX() * RADIANS_PER_PIXEL;
        double pitch =
                Math.atan2(-forward.y, Math.hypot(forward.x, forward.z))
                        + input.mouseY() * RADIANS_PER_PIXEL;
        rotation.rotationYXZ((float) yaw, (float) Math.clamp(pitch, -Math.PI / 2, Math.PI / 2), 0);
    }

    private static float either(Set<Button> held, Button one, Button other) {
        return held.contains(one) || held.contains(other) ? 1 : 0;
    }
}
