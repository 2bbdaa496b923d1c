package dev.plinth.cli;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Typing;
import java.util.Set;
import org.joml.Vector3dc;

/**
 * One thing that an input file has the player do. Points are relative to the first scene's base.
 */
sealed interface Step {
    /** Holds actions, or none, for a time and at least one frame. */
    record Hold(Set<InputAction> actions, double seconds) implements Step {}

    record Look(Vector3dc target) implements Step {}

    /** Heads straight for a point on the ground, holding these actions. */
    record Go(Set<InputAction> actions, double x, double z, int line) implements Step {}

    record View(CameraType view) implements Step {}

    record Type(Typing strokes) implements Step {}

    /** Puts the cursor on a pixel, with its button down or up. */
    record Point(Input.Cursor at, boolean pressed) implements Step {}
}
