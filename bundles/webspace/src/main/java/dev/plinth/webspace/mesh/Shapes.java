package dev.plinth.webspace.mesh;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Flat things, centred in XY, whose front is their -Z side. Measures are in metres. */
public final class Shapes {
    /** How far a slab's front lies behind the XY plane, so that quads in that plane cover it. */
    private static final float RECESS = 0.004f;

    private static final int CORNER_STEPS = 4;
    private static final Color EDGE = new Color(0.6f, 0.6f, 0.6f, 1);
    private static final Vector3fc FRONT = new Vector3f(0, 0, -1);
    private static final Vector3fc BACK = new Vector3f(0, 0, 1);

    private Shapes() {}

    /** A picture that reads properly from both sides. */
    public static Mesh sheet(float width, float height) {
        var mesh = new MeshBuilder();
        side(mesh, width, height, 0, FRONT, false);
        side(mesh, width, height, 0, BACK, true);
        return mesh.build();
    }

    /** A board with round corners, which lies behind the XY plane. */
    public static Mesh slab(float width, float height, float depth) {
        float radius = Math.min(0.04f, Math.min(width, height) / 6);
        var outline = new ArrayList<Vector3f>();
        for (int corner = 0; corner < 4; corner++) {
            float x = (corner == 0 || corner == 3 ? 1 : -1) * (width / 2 - radius);
            float y = (corner < 2 ? 1 : -1) * (height / 2 - radius);
            for (int step = 0; step <= CORNER_STEPS; step++) {
                float angle = (float) (Math.PI / 2 * (corner + (double) step / CORNER_STEPS));
                outline.add(new Vector3f(radius, 0, 0).rotateZ(angle).add(x, y, RECESS));
            }
        }
        List<Vector3f> behind =
                outline.stream().map(at -> new Vector3f(at.x, at.y, depth)).toList();
        var mesh = new MeshBuilder();
        mesh.face(FRONT, Color.WHITE, outline.toArray(Vector3fc[]::new));
        mesh.face(BACK, Color.WHITE, behind.toArray(Vector3fc[]::new));
        for (int i = 0; i < outline.size(); i++) {
            int next = (i + 1) % outline.size();
            Vector3f outward =
                    outline.get(next).sub(outline.get(i), new Vector3f()).cross(BACK).normalize();
            mesh.face(
                    outward,
                    EDGE,
                    outline.get(i),
                    outline.get(next),
                    behind.get(next),
                    behind.get(i));
        }
        return mesh.build();
    }

    /**
     * The opaque pixels of a cut-out image, as a centred solid that takes the image as its texture.
     */
    public static Mesh extruded(Image image, float width, float depth) {
        Size size = image.size();
        float pixel = width / size.width();
        float height = pixel * size.height();
        var mesh = new MeshBuilder();
        side(mesh, width, height, -depth / 2, FRONT, false);
        side(mesh, width, height, depth / 2, BACK, false);
        for (int row = 0; row < size.height(); row++) {
            for (int column = 0; column < size.width(); column++) {
                for (int way = 0; way < 4 && isSolid(image, column, row); way++) {
                    int right = way < 2 ? 2 * way - 1 : 0;
                    int up = way < 2 ? 0 : 2 * way - 5;
                    if (!isSolid(image, column + right, row - up)) {
                        float u = (column + 0.5f) / size.width();
                        float v = 1 - (row + 0.5f) / size.height();
                        var normal = new Vector3f(right, up, 0);
                        Vector3f middle =
                                new Vector3f((u - 0.5f) * width, (v - 0.5f) * height, 0)
                                        .fma(pixel / 2, normal);
                        Vector3f along = new Vector3f(up, right, 0).mul(pixel / 2);
                        int[] corners = new int[4];
                        for (int i = 0; i < 4; i++) {
                            Vector3f at =
                                    new Vector3f(middle)
                                            .fma(across(i), along)
                                            .add(0, 0, upwards(i) * depth / 2);
                            corners[i] = mesh.vertex(at, normal, u, v, EDGE);
                        }
                        mesh.face(corners);
                    }
                }
            }
        }
        return mesh.build();
    }

    private static boolean isSolid(Image image, int column, int row) {
        Size size = image.size();
        return column >= 0
                && column < size.width()
                && row >= 0
                && row < size.height()
                && image.rgba().byteAt(4 * (row * size.width() + column) + 3) != 0;
    }

    private static void side(
            MeshBuilder mesh,
            float width,
            float height,
            float z,
            Vector3fc normal,
            boolean mirrored) {
        int[] corners = new int[4];
        for (int i = 0; i < 4; i++) {
            var at = new Vector3f(across(i) * width / 2, upwards(i) * height / 2, z);
            corners[i] =
                    mesh.vertex(
                            at,
                            normal,
                            0.5f + across(i) * (mirrored ? -0.5f : 0.5f),
                            0.5f + upwards(i) / 2f,
                            Color.WHITE);
        }
        mesh.face(corners);
    }

    /** With {@link #upwards}, the signs of a rectangle's corners, once around. */
    private static int across(int corner) {
        return corner < 2 ? -1 : 1;
    }

    private static int upwards(int corner) {
        return corner == 1 || corner == 2 ? 1 : -1;
    }
}
