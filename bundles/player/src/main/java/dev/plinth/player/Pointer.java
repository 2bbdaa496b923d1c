package dev.plinth.player;

import dev.plinth.api.asset.Size;
import dev.plinth.api.player.Influence;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Pose;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;

/** The mouse and the right stick: whether they turn the view, and what they point at. */
final class Pointer {
    private static final double RADIANS_PER_PIXEL = 0.004;
    private static final double STICK_RADIANS_PER_SECOND = 3;

    private final Memory.Flag locked;
    private final Memory.Flag rightButton;
    private final Memory.Flag dragging;

    Pointer(Memory memory) {
        locked = memory.flag("pointerLocked");
        rightButton = memory.flag("rightButton");
        dragging = memory.flag("dragging");
    }

    /** Returns the radians by which the user turns the view, right and down. */
    Vector2d update(Input input, Influence scenes, double seconds) {
        // The way that the mouse took to where its button went down is no drag.
        boolean down = input.held().contains(Button.MOUSE_LEFT);
        boolean turning = (!dragging.rises(down) && down) || locked.get();

        scenes.pointerLock().ifPresent(locked::set);
        if (rightButton.rises(input.held().contains(Button.MOUSE_RIGHT))) {
            locked.set(!locked.get());
        }
        Input.Stick stick = input.rightStick();
        if (stick.x() != 0 || stick.y() != 0) {
            // A gamepad has no cursor, and so aims with the middle of the view.
            locked.set(true);
        }
        if (input.held().contains(Button.ESCAPE)) {
            locked.set(false);
        }
        return new Vector2d(input.mouseX(), input.mouseY())
                .mul(turning ? RADIANS_PER_PIXEL : 0)
                .fma(STICK_RADIANS_PER_SECOND * seconds, new Vector2d(stick.x(), -stick.y()));
    }

    boolean locked() {
        return locked.get();
    }

    /** Pixels from the bottom left corner. */
    Vector2f cursor(Input input, boolean centred, Size size) {
        return input.cursor()
                .filter(_ -> !centred && !locked.get())
                .map(at -> new Vector2f(at.x(), size.height() - at.y()))
                .orElseGet(() -> new Vector2f(size.width(), size.height()).div(2));
    }

    static Vector3d ray(Vector2fc cursor, Size size, Pose camera, float fieldOfView) {
        double depth = size.height() / 2.0 / Math.tan(fieldOfView / 2.0);
        var inView =
                new Vector3d(
                        cursor.x() - size.width() / 2.0, cursor.y() - size.height() / 2.0, depth);
        return camera.rotation().transform(inView).normalize();
    }
}
