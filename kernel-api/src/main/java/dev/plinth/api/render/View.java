package dev.plinth.api.render;

import dev.plinth.api.quad.Panel;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.quad.Wireframe;
import dev.plinth.api.space.Pose;
import java.util.List;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/** What there is to draw. Valid only during the call that it is passed to. Frame thread only. */
@ProviderType
public interface View {
    /** Where the picture is taken from. */
    Pose camera();

    /** The vertical field of view, in radians. */
    float fieldOfView();

    /** Visits every visible drawable of every scene, whether or not the camera faces it. */
    void forEachDrawable(Visitor visitor);

    /** The scenes, for a renderer that keeps their drawables from frame to frame. */
    default List<Layer> layers() {
        return List.of();
    }

    /** Visits the drawables that are in no layer, such as the player's figure. */
    default void forEachLoose(Visitor visitor) {
        forEachDrawable(visitor);
    }

    /** Visits the panels that are in no layer, such as name tags. They need no refresh. */
    default void forEachLoosePanel(PanelVisitor visitor) {}

    /** The quads over the picture, the lowest first. */
    default List<Sheet> sheets() {
        return List.of();
    }

    /** The lines over the picture. */
    default List<Wireframe> wireframes() {
        return List.of();
    }

    /** The time of day. */
    default Sky sky() {
        return new Sky();
    }

    /** Rises when a scene or a bundle has been edited, or has failed to take an edit. */
    default long edits() {
        return 0;
    }

    /** Whether a scene or one of its files is still on its way. */
    default boolean loading() {
        return false;
    }

    /** Receives drawables. */
    @FunctionalInterface
    @ConsumerType
    interface Visitor {
        /**
         * Takes one drawable.
         *
         * @param origin its scene's origin in world space
         * @param matrix from the mesh to its scene's space; finite, but it may mirror or collapse
         */
        void visit(Vector3dc origin, Matrix4x3fc matrix, Mesh mesh, Material material);

        /** Takes a drawable whose mesh is morphed and skinned before the matrix applies. */
        default void visitDeformed(
                Vector3dc origin,
                Matrix4x3fc matrix,
                Mesh mesh,
                Material material,
                Deformation deformation) {
            visit(origin, matrix, mesh, material);
        }
    }

    /** Receives panels. */
    @FunctionalInterface
    @ConsumerType
    interface PanelVisitor {
        /** Takes a panel, which the matrix places relative to a point in world space. */
        void visit(Vector3dc origin, Matrix4x3fc matrix, Panel panel);
    }
}
