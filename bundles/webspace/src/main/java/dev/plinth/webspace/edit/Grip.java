package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Placement;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The selection while the pointer holds it. It follows the pointer's ray, however that moves. */
public final class Grip {
    /** What dragging does. */
    public enum Tool {
        MOVE,
        TURN,
        SCALE
    }

    /** A click that slips by less than this many radians, or metres of walking, moves nothing. */
    private static final float SLIP = 0.006f;

    private static final float TURN_GAIN = 6;
    private static final float SCALE_GAIN = 3;
    private static final float PUSH = 1.12f;
    private static final float NEAREST = 0.5f;
    private static final float FARTHEST = 200;

    private final Editor editor;
    private final Tool tool;
    private final String id;
    private final String gesture;
    private final Placement start;
    private final Ray first;
    private final Vector3f offset;
    private float distance;
    private boolean moved;

    public Grip(Editor editor, Tool tool, Ray ray, float distance) {
        this.editor = editor;
        this.tool = tool;
        this.distance = distance;
        id = editor.selected().id();
        gesture = editor.newGesture();
        start = editor.placement();
        first = ray;
        offset = start.position().sub(ray.at(distance), new Vector3f());
    }

    /** The wheel pushes and pulls, and {@code tilting} turns about the level axis. */
    public void follow(Ray ray, float wheel, boolean tilting) {
        moved |=
                wheel != 0
                        || ray.aim().distance(first.aim()) > SLIP
                        || ray.eye().distance(first.eye()) > SLIP;
        if (!moved || editor.selection().filter(object -> object.id().equals(id)).isEmpty()) {
            return;
        }
        distance = Math.clamp(distance * (float) Math.pow(PUSH, wheel), NEAREST, FARTHEST);
        Vector3f side = new Vector3f(0, 1, 0).cross(first.aim());
        side = side.lengthSquared() > 1e-6 ? side.normalize() : new Vector3f(1, 0, 0);
        float right = ray.aim().dot(side);
        float up = ray.aim().y() - first.aim().y();
        editor.place(
                switch (tool) {
                    case MOVE -> start.at(aboveGround(ray.at(distance).add(offset)));
                    case TURN -> {
                        var turn =
                                tilting
                                        ? new Quaternionf().rotateAxis(up * TURN_GAIN, side)
                                        : new Quaternionf().rotateY(-right * TURN_GAIN);
                        yield start.turned(turn.mul(start.rotation()));
                    }
                    case SCALE ->
                            start.scaled(
                                    start.scale()
                                            .mul(
                                                    (float) Math.exp((right + up) * SCALE_GAIN),
                                                    new Vector3f()));
                },
                gesture);
    }

    /** What began above the ground is not lost under it. */
    private Vector3f aboveGround(Vector3f place) {
        Stage stage = editor.stage();
        Vector3fc from = start.position();
        if (from.y() >= stage.groundAt(from.x(), from.z())) {
            place.y = Math.max(place.y, stage.groundAt(place.x, place.z) + 0.01f);
        }
        return place;
    }
}
