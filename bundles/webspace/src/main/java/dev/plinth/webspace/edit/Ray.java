package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.document.WorldObject;
import java.util.Comparator;
import java.util.Optional;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A line of sight in the world. {@code aim} is a unit vector. */
public record Ray(Vector3fc eye, Vector3fc aim) {
    /** A flat object is this thick to the pointer. */
    private static final float THINNEST = 0.04f;

    /** An object, and how many metres away the ray meets its box. */
    public record Hit(WorldObject object, float distance) {}

    public Vector3f at(float distance) {
        return new Vector3f(aim).mul(distance).add(eye);
    }

    /** The nearest object. Locked ones come last, since scenery's box often holds the rest. */
    public Optional<Hit> pick(LiveWorld live, Stage stage) {
        return live.objects().stream()
                .flatMap(
                        object ->
                                span(object.id(), stage)
                                        .filter(span -> span.x > 0)
                                        .map(span -> new Hit(object, span.x))
                                        .stream())
                .min(
                        Comparator.comparing((Hit hit) -> hit.object.locked())
                                .thenComparingDouble(Hit::distance));
    }

    /** The distances at which it enters and leaves an object's box. */
    Optional<Vector2f> span(String id, Stage stage) {
        return stage.placement(id)
                .flatMap(
                        placement ->
                                stage.bounds(id)
                                        .flatMap(
                                                box -> {
                                                    Ray local = inside(placement);
                                                    Vector3f half =
                                                            new Vector3f(THINNEST)
                                                                    .max(box.size())
                                                                    .mul(0.5f);
                                                    var span = new Vector2f();
                                                    boolean meets =
                                                            Intersectionf.intersectRayAab(
                                                                    local.eye,
                                                                    local.aim,
                                                                    box.centre()
                                                                            .sub(
                                                                                    half,
                                                                                    new Vector3f()),
                                                                    half.add(box.centre()),
                                                                    span);
                                                    return meets && span.isFinite()
                                                            ? Optional.of(span)
                                                            : Optional.empty();
                                                }));
    }

    /** The same ray in an object's own space, still measured in the world's metres. */
    Ray inside(Placement placement) {
        Matrix4f inverse = placement.matrix().invertAffine();
        return new Ray(
                inverse.transformPosition(eye, new Vector3f()),
                inverse.transformDirection(aim, new Vector3f()));
    }
}
