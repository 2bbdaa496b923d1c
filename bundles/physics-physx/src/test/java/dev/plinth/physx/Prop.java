package dev.plinth.physx;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.scene.Scene;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;

/** A body that stands by itself. */
record Prop(Collider collider, Vector3dc origin, Matrix4x3f matrix) implements Body {
    static final Geometry CUBE_MESH = new Geometry.Triangles(cube());

    /** The corners of the unit cube, with no normals. */
    private static Mesh cube() {
        float[] vertices = new float[8 * Mesh.STRIDE];
        for (int i = 0; i < 8; i++) {
            for (int axis = 0; axis < 3; axis++) {
                vertices[i * Mesh.STRIDE + axis] = ((i >> axis) & 1) - 0.5f;
            }
        }
        int[] indices =
                Stream.of("0132", "4675", "0451", "2376", "0264", "1573")
                        .flatMapToInt(face -> IntStream.of(0, 1, 2, 0, 2, 3).map(face::charAt))
                        .map(digit -> digit - '0')
                        .toArray();
        return new Mesh(vertices, indices);
    }

    @Override
    public Scene scene() {
        return null;
    }

    @Override
    public int entity() {
        return 0;
    }

    @Override
    public boolean present() {
        return true;
    }
}
