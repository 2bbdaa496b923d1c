package dev.plinth.webspace.show;

import dev.plinth.api.asset.Size;
import dev.plinth.api.model.Model;
import dev.plinth.api.model.Posture;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.quad.Assembly;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.mesh.Shapes;
import dev.plinth.webspace.voxel.VoxelGrid;
import dev.plinth.webspace.voxel.VoxelModel;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * All that an object's entity shows. Objects may share one. Immutable.
 *
 * @param face quads in the entity's XY plane
 * @param floor what is walked on while the object is locked
 */
record Look(
        Box box,
        Fit fit,
        Optional<Assembly.Piece> body,
        List<Quad> face,
        Optional<Model> model,
        List<Collider> floor) {
    /**
     * From the entity's space to its object's. It turns by half a turn or not at all, so that any
     * placement of the result is a plain transform again.
     */
    record Fit(Vector3fc offset, boolean halfTurn, float scale) {
        static final Fit NONE = new Fit(new Vector3f(), false, 1);

        Placement within(Placement object) {
            return new Placement(
                    object.matrix().transformPosition(offset, new Vector3f()),
                    object.rotation().rotateY(halfTurn ? (float) Math.PI : 0, new Quaternionf()),
                    object.scale().mul(scale, new Vector3f()));
        }
    }

    static Look of(Box box, Mesh mesh, Material material) {
        return new Look(
                box,
                Fit.NONE,
                Optional.of(new Assembly.Piece(mesh, material)),
                List.of(),
                Optional.empty(),
                List.of());
    }

    static Look of(Box box, List<Quad> face) {
        return new Look(box, Fit.NONE, Optional.empty(), face, Optional.empty(), List.of());
    }

    /** A picture whose longer side is 1 m. */
    static Look picture(Size size, Material material) {
        float longer = Math.max(size.width(), size.height());
        float width = size.width() / longer;
        float height = size.height() / longer;
        return of(Box.centred(width, height, 0.02f), Shapes.sheet(width, height), material);
    }

    /** A glTF model, centred, and with a longest side of 0.5 m. */
    static Look fitted(Model model) {
        var posture = new Posture(model);
        Box own = boxOf(model.parts(), posture);
        float scale = 0.5f / Math.max(own.size().get(own.size().maxComponent()), 1e-9f);
        // The engine has mirrored the model in X, and a document's space is mirrored in Z.
        var fit = new Fit(own.centre().mul(scale, -scale, scale, new Vector3f()), true, scale);
        var box = new Box(new Vector3f(), own.size().mul(scale, new Vector3f()));
        return new Look(
                box,
                fit,
                Optional.empty(),
                List.of(),
                Optional.of(model),
                floorOf(model.parts(), posture));
    }

    static Look of(VoxelModel voxels) {
        Model model = voxels.model();
        var posture = new Posture(model);
        return new Look(
                boxOf(voxels.surfaces(), posture),
                Fit.NONE,
                Optional.empty(),
                List.of(),
                Optional.of(model),
                floorOf(voxels.surfaces(), posture));
    }

    Look withFace(List<Quad> quads) {
        return new Look(box, fit, body, quads, model, floor);
    }

    Look moved(float z) {
        return new Look(box, new Fit(new Vector3f(0, 0, z), false, 1), body, face, model, floor);
    }

    private static Box boxOf(List<Model.Part> parts, Posture posture) {
        if (parts.isEmpty()) {
            return Box.centred(VoxelGrid.METRES, VoxelGrid.METRES, VoxelGrid.METRES);
        }
        var low = new Vector3f(Float.MAX_VALUE);
        var high = new Vector3f(-Float.MAX_VALUE);
        for (Model.Part part : parts) {
            Mesh mesh = part.mesh();
            Vector3f from = mesh.centre().sub(mesh.extent(), new Vector3f());
            Vector3f to = mesh.centre().add(mesh.extent(), new Vector3f());
            posture.matrix(part.node()).transformAab(from, to, from, to);
            low.min(from);
            high.max(to);
        }
        return new Box(low.lerp(high, 0.5f, new Vector3f()), high.sub(low));
    }

    private static List<Collider> floorOf(List<Model.Part> parts, Posture posture) {
        return parts.stream()
                .map(
                        part ->
                                new Collider(
                                        new Geometry.Triangles(part.mesh()),
                                        posture.matrix(part.node()),
                                        ColliderLayers.PHYSICS,
                                        ""))
                .toList();
    }
}
