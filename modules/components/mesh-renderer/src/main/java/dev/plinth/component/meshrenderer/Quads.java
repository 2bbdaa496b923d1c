package dev.plinth.component.meshrenderer;

import dev.plinth.api.render.Mesh;
import java.util.List;
import org.joml.Vector3f;

/**
 * The box and the plane: flat faces whose corners take the scene's UVs in order.
 *
 * @param uvs no more than the corners can take; those that they do not reach keep their default
 */
record Quads(List<Face> faces, List<Float> uvs) implements Shape {
    /**
     * A face. Scenes rely on the Unity explorer's order of corners and on its UVs, though they show
     * a picture mirrored or on its side.
     *
     * @param normal the signs of x, y and z
     * @param corners the same for each of four corners, in order round the face
     * @param uvs u and v of each corner
     */
    record Face(String normal, String corners, String uvs) {}

    private static final List<Face> BOX =
            List.of(
                    new Face("0+0", "-++ +++ ++- -+-", "11 10 00 01"),
                    new Face("0-0", "--+ +-+ +-- ---", "10 11 01 00"),
                    new Face("-00", "-++ -+- --- --+", "11 10 00 01"),
                    new Face("+00", "+++ ++- +-- +-+", "10 11 01 00"),
                    new Face("00+", "-++ +++ +-+ --+", "00 10 11 01"),
                    new Face("00-", "-+- ++- +-- ---", "01 11 10 00"));
    private static final List<Face> PLANE =
            List.of(
                    new Face("00-", "--0 -+0 ++0 +-0", "00 01 11 10"),
                    new Face("00+", "+-0 ++0 -+0 --0", "10 11 01 00"));
    private static final int CORNERS = 4;

    static Quads box(List<Float> uvs) {
        return of(BOX, uvs);
    }

    static Quads plane(List<Float> uvs) {
        return of(PLANE, uvs);
    }

    @Override
    public Mesh build() {
        var mesh = new MeshBuilder();
        for (Face face : faces) {
            int first = mesh.vertexCount();
            for (int corner = 0; corner < CORNERS; corner++) {
                int given = 2 * mesh.vertexCount();
                mesh.vertex(
                        signs(face.corners().substring(4 * corner)).mul(0.5f),
                        signs(face.normal()),
                        uv(given, face.uvs().charAt(3 * corner)),
                        uv(given + 1, face.uvs().charAt(3 * corner + 1)));
            }
            mesh.quad(first, first + 1, first + 2, first + 3);
        }
        return mesh.build();
    }

    private static Quads of(List<Face> faces, List<Float> uvs) {
        return new Quads(
                faces,
                List.copyOf(uvs.subList(0, Math.min(uvs.size(), 2 * CORNERS * faces.size()))));
    }

    private float uv(int index, char fallback) {
        return index < uvs.size() && Float.isFinite(uvs.get(index))
                ? uvs.get(index)
                : fallback - '0';
    }

    private static Vector3f signs(String text) {
        return new Vector3f(sign(text.charAt(0)), sign(text.charAt(1)), sign(text.charAt(2)));
    }

    private static float sign(char symbol) {
        return "-0+".indexOf(symbol) - 1f;
    }
}
