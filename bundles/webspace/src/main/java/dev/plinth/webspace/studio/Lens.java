package dev.plinth.webspace.studio;

import dev.plinth.api.asset.Size;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Viewport;
import dev.plinth.webspace.edit.Ray;
import java.util.Optional;
import org.joml.Vector3f;

/** Between the window's pixels and the camera's rays. */
final class Lens {
    private Lens() {}

    /** How many pixels behind the window the eye is. */
    static double depth(Viewport viewport) {
        return viewport.size().height() / 2.0 / Math.tan(viewport.fieldOfView() / 2.0);
    }

    /** Through a pixel, or else through the middle of the view. */
    static Ray through(Space space, Optional<Input.Cursor> cursor) {
        Viewport viewport = space.viewport();
        Size size = viewport.size();
        Vector3f aim =
                cursor.map(
                                at ->
                                        new Vector3f(
                                                at.x() - size.width() / 2f,
                                                size.height() / 2f - at.y(),
                                                0))
                        .orElseGet(Vector3f::new);
        aim.z = (float) depth(viewport);
        return new Ray(
                new Vector3f().set(space.camera().position()),
                aim.normalize().rotate(space.camera().rotation()));
    }
}
