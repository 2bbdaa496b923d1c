package dev.plinth.api.player;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import java.util.Set;
import org.joml.Vector2fc;
import org.joml.Vector3dc;

/**
 * What the user does in one frame, in the SDK's terms. Frame thread only.
 *
 * @param camera the view in effect
 * @param cursor pixels from the bottom left corner; the centre while the pointer is locked
 * @param motion how far the mouse moved right and up in this frame, in pixels
 * @param eye where the pointer's ray starts, in world space
 * @param aim the ray's direction, a unit vector
 */
public record Controls(
        Set<InputAction> held,
        CameraType camera,
        boolean pointerLocked,
        Vector2fc cursor,
        Vector2fc motion,
        Vector3dc eye,
        Vector3dc aim) {
    /** Copies the actions. */
    public Controls {
        held = Set.copyOf(held);
    }
}
