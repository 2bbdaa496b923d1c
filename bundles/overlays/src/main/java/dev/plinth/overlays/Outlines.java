package dev.plinth.overlays;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.quad.Wireframe;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.SceneBounds;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Space;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws the edges of colliders and of scenes. */
final class Outlines {
    /** The side of the cube around the camera whose colliders are shown, in metres. */
    private static final float REACH = 96;

    private static final int MAX_FLOATS = 200_000 * Edges.FLOATS_PER_LINE;
    private static final Color SOLID = Color.ofSrgb(0, 1, 0, 1);
    private static final Color CLICKABLE = Color.ofSrgb(0, 1, 1, 1);
    private static final Color OTHER = Color.ofSrgb(1, 0, 1, 1);
    private static final Color BOUNDS = Color.ofSrgb(1, 1, 0, 1);
    private static final FloatBuffer CUBE = Edges.of(new Geometry.Box());

    /** Those that the last frame drew. */
    private Map<Geometry, FloatBuffer> edges = new HashMap<>();

    /** Asks the physics engine, so that what is shown is what collides. */
    void drawColliders(Space space) {
        Vector3dc camera = space.camera().position();
        var near = new ArrayList<Body>();
        space.collisions()
                .ifPresent(
                        collisions ->
                                near.addAll(
                                        collisions.overlaps(
                                                new Geometry.Box(),
                                                camera,
                                                new Matrix4x3f().scaling(REACH),
                                                new BodyFilter(-1, body -> body.scene() != null))));
        near.sort(
                Comparator.comparingDouble(
                        body ->
                                body.matrix()
                                        .getTranslation(new Vector3f())
                                        .get(new Vector3d())
                                        .add(body.origin())
                                        .distanceSquared(camera)));
        var drawn = new HashMap<Geometry, FloatBuffer>();
        int room = MAX_FLOATS;
        for (Body body : near) {
            Geometry geometry = body.collider().geometry();
            if (geometry instanceof Geometry.Triangles(Mesh mesh)
                    && mesh.indices().limit() > room / Edges.FLOATS_PER_LINE) {
                continue;
            }
            FloatBuffer ends =
                    drawn.computeIfAbsent(
                            geometry, _ -> edges.computeIfAbsent(geometry, Edges::of));
            room -= ends.limit();
            if (room < 0) {
                break;
            }
            var matrix = new Matrix4x3f(body.matrix());
            if (geometry instanceof Geometry.Capsule) {
                matrix.translation(matrix.getTranslation(new Vector3f()));
            }
            space.viewport()
                    .draw(
                            new Wireframe(
                                    body.origin(), matrix, ends, color(body.collider().layers())));
        }
        edges = drawn;
    }

    void drawBounds(Space space) {
        for (Scene scene : space.scenes()) {
            SceneManifest manifest = scene.definition().manifest();
            SceneBounds.of(manifest)
                    .ifPresent(
                            bounds -> {
                                Matrix4x3f matrix =
                                        new Matrix4x3f()
                                                .translation(bounds.minX(), 0, bounds.minZ())
                                                .scale(
                                                        bounds.maxX() - bounds.minX(),
                                                        bounds.height(),
                                                        bounds.maxZ() - bounds.minZ())
                                                .translate(0.5f, 0.5f, 0.5f);
                                space.viewport()
                                        .draw(
                                                new Wireframe(
                                                        manifest.base().corner(),
                                                        matrix,
                                                        CUBE,
                                                        BOUNDS));
                            });
        }
    }

    private static Color color(int layers) {
        if ((layers & ColliderLayers.PHYSICS) != 0) {
            return SOLID;
        }
        return (layers & ColliderLayers.POINTER) != 0 ? CLICKABLE : OTHER;
    }
}
