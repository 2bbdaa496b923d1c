package dev.plinth.player;

import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.space.Viewport;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3f;

/** What players look like. */
final class Figures {
    private static final int SIDES = 24;
    private static final int RINGS_PER_CAP = 7;
    private static final Color ORANGE = new Color(0.9f, 0.3f, 0.08f, 1);
    private static final List<Color> OTHER_COLORS =
            List.of(
                    new Color(0.05f, 0.25f, 0.85f, 1),
                    new Color(0.03f, 0.55f, 0.55f, 1),
                    new Color(0.4f, 0.12f, 0.8f, 1),
                    new Color(0.85f, 0.12f, 0.45f, 1),
                    new Color(0.85f, 0.7f, 0.06f, 1));

    private Figures() {}

    static Viewport.Figure capsule() {
        return figure(mesh(), ORANGE);
    }

    /** For other players. They share a mesh, so that each colour is one draw call. */
    static List<Viewport.Figure> others() {
        Mesh mesh = mesh();
        return OTHER_COLORS.stream().map(color -> figure(mesh, color)).toList();
    }

    /** The avatar's collision capsule, standing on the origin. */
    private static Mesh mesh() {
        Geometry.Capsule size = Geometry.Capsule.AVATAR;
        int rings = 2 * RINGS_PER_CAP;
        FloatBuffer vertices = FloatBuffer.allocate(rings * SIDES * Mesh.STRIDE);
        IntBuffer indices = IntBuffer.allocate((rings - 1) * SIDES * 6);
        for (int ring = 0; ring < rings; ring++) {
            boolean upper = ring >= RINGS_PER_CAP;
            double latitude = Math.PI / 2 * ((upper ? ring - 1.0 : ring) / (RINGS_PER_CAP - 1) - 1);
            float middle = upper ? size.height() - size.radius() : size.radius();
            for (int side = 0; side < SIDES; side++) {
                Vector3f normal =
                        new Vector3f((float) Math.cos(latitude), (float) Math.sin(latitude), 0)
                                .rotateY((float) (Math.TAU * side / SIDES));
                Vector3f at = normal.mul(size.radius(), new Vector3f()).add(0, middle, 0);
                vertices.put(new float[] {at.x, at.y, at.z, normal.x, normal.y, normal.z, 0, 0});
                if (ring > 0) {
                    int here = ring * SIDES + side;
                    int next = ring * SIDES + (side + 1) % SIDES;
                    indices.put(
                            new int[] {here, here - SIDES, next, next, here - SIDES, next - SIDES});
                }
            }
        }
        return new Mesh(vertices.array(), indices.array());
    }

    private static Viewport.Figure figure(Mesh mesh, Color color) {
        return new Viewport.Figure(
                mesh,
                new Material(
                        true,
                        color,
                        0,
                        false,
                        0,
                        0.6f,
                        Color.BLACK,
                        Color.WHITE,
                        Material.UvTransform.IDENTITY,
                        null,
                        null,
                        null,
                        null));
    }
}
