package dev.plinth.component.meshrenderer;

import decentraland.sdk.components.MeshRenderer.PBMeshRenderer;
import dev.plinth.api.render.Mesh;
import java.util.Optional;

/** A primitive with its defaults applied. Equal shapes build equal meshes. */
sealed interface Shape permits Quads, Sphere, Cylinder {
    Mesh build();

    /** Empty if the component names no shape, or one that is newer than this bundle. */
    static Optional<Shape> of(PBMeshRenderer value) {
        return switch (value.getMeshCase()) {
            case BOX -> Optional.of(Quads.box(value.getBox().getUvsList()));
            case PLANE -> Optional.of(Quads.plane(value.getPlane().getUvsList()));
            case SPHERE -> Optional.of(new Sphere());
            case CYLINDER -> Optional.of(Cylinder.of(value.getCylinder()));
            case MESH_NOT_SET -> Optional.empty();
        };
    }
}
