package dev.plinth.component.meshrenderer;

import decentraland.sdk.components.MeshRenderer.PBMeshRenderer.CylinderMesh;
import dev.plinth.api.render.Mesh;
import org.joml.Vector3f;

/** A cylinder or a cone of height 1 on Y, with the Unity explorer's UVs. */
record Cylinder(float top, float bottom) implements Shape {
    private static final int SIDES = 50;
    private static final float DEFAULT_RADIUS = 0.5f;

    static Cylinder of(CylinderMesh value) {
        return new Cylinder(
                radius(value.hasRadiusTop(), value.getRadiusTop()),
                radius(value.hasRadiusBottom(), value.getRadiusBottom()));
    }

    @Override
    public Mesh build() {
        var mesh = new MeshBuilder();
        rim(mesh, top, 0.5f);
        rim(mesh, bottom, -0.5f);
        mesh.band(0, SIDES);
        cap(mesh, top, 0.5f);
        cap(mesh, bottom, -0.5f);
        return mesh.build();
    }

    private static float radius(boolean given, float value) {
        return given && Float.isFinite(value) ? Math.abs(value) : DEFAULT_RADIUS;
    }

    private void rim(MeshBuilder mesh, float radius, float y) {
        for (int side = 0; side <= SIDES; side++) {
            Vector3f normal = MeshBuilder.onCircle(side, SIDES, 1, bottom - top).normalize();
            mesh.vertex(
                    MeshBuilder.onCircle(side, SIDES, radius, y),
                    normal,
                    1 - (float) side / SIDES,
                    y + 0.5f);
        }
    }

    private static void cap(MeshBuilder mesh, float radius, float y) {
        var normal = new Vector3f(0, Math.signum(y), 0);
        int centre = mesh.vertexCount();
        mesh.vertex(new Vector3f(0, y, 0), normal, 0.5f, 0.5f);
        for (int side = 0; side < SIDES; side++) {
            Vector3f uv = MeshBuilder.onCircle(side, SIDES, 0.5f, 0);
            mesh.vertex(
                    MeshBuilder.onCircle(side, SIDES, radius, y), normal, 0.5f + uv.x, 0.5f + uv.z);
        }
        for (int side = 0; side < SIDES; side++) {
            mesh.triangle(centre, centre + 1 + side, centre + 1 + (side + 1) % SIDES);
        }
    }
}
