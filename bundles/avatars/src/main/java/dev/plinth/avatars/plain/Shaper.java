package dev.plinth.avatars.plain;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.avatars.look.Colors;
import dev.plinth.avatars.look.Outfit;
import dev.plinth.avatars.look.Tint;
import dev.plinth.avatars.rig.Rig;
import dev.plinth.avatars.rig.Side;
import dev.plinth.avatars.rig.Spline;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.Function;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds a skinned mesh of smooth surfaces. */
final class Shaper {
    private static final double STEP = 1e-3;
    private static final int MAX_VERTICES = 4096;

    private final FloatBuffer vertices = FloatBuffer.allocate(MAX_VERTICES * Mesh.STRIDE);
    private final FloatBuffer colors = FloatBuffer.allocate(MAX_VERTICES * Mesh.COLOR_STRIDE);
    private final FloatBuffer influences =
            FloatBuffer.allocate(MAX_VERTICES * Mesh.INFLUENCE_STRIDE);
    private final IntBuffer indices = IntBuffer.allocate(MAX_VERTICES * 6);
    private Binding binding = Binding.to(Rig.ROOT);
    private Function<Vector3fc, Color> paint = _ -> Color.WHITE;

    /** A point for each pair of numbers from 0 to 1. */
    @FunctionalInterface
    interface Surface {
        Vector3f at(double around, double along);
    }

    /** For the surfaces that follow. */
    Shaper bound(Binding next) {
        binding = next;
        return this;
    }

    /** For the surfaces that follow. It multiplies the material's colour. */
    Shaper painted(int rgb) {
        Color color = Colors.rgb(rgb);
        return painted(_ -> color);
    }

    Shaper painted(Function<Vector3fc, Color> next) {
        paint = next;
        return this;
    }

    /**
     * A tube through rings. Each is a centre's X, Y and Z, and two radii: across the tube's axis in
     * the order of X, Y and Z.
     *
     * @param axis 0, 1 or 2
     * @param roundness 1 for ellipses; less makes them squarer
     */
    void tube(Side side, int axis, int sides, double roundness, double[]... rings) {
        int first = axis == 0 ? 1 : 0;
        int second = axis == 2 ? 1 : 2;
        add(
                sides,
                2 * (rings.length - 1),
                (around, along) -> {
                    double[] ring = Spline.open(rings, along);
                    ring[first] +=
                            Math.max(0, ring[3]) * squared(Math.cos(Math.TAU * around), roundness);
                    ring[second] +=
                            Math.max(0, ring[4]) * squared(Math.sin(Math.TAU * around), roundness);
                    return side.of(ring[0], ring[1], ring[2]);
                });
    }

    static double squared(double value, double roundness) {
        return Math.copySign(Math.pow(Math.abs(value), roundness), value);
    }

    void ball(Vector3fc centre, Vector3fc radii, Quaternionfc turn, int sides) {
        add(
                sides,
                sides * 2 / 3,
                (around, along) ->
                        new Vector3f(0, 1, 0)
                                .rotateX((float) (Math.PI * along))
                                .rotateY((float) (Math.TAU * around))
                                .mul(radii)
                                .rotate(turn)
                                .add(centre));
    }

    /** A surface that encloses something. */
    void add(int columns, int rows, Surface surface) {
        add(columns, rows, surface.at(0, 0.5).add(surface.at(0.5, 0.5)).div(2), surface);
    }

    /** Its middle faces away from a point. */
    void add(int columns, int rows, Vector3fc behind, Surface surface) {
        boolean flipped = normal(surface, 0.25, 0.5).dot(surface.at(0.25, 0.5).sub(behind)) < 0;
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int here = vertices.position() / Mesh.STRIDE;
                double around = (double) column / columns;
                double along = (double) row / rows;
                vertex(
                        surface.at(around, along),
                        normal(surface, around, along).mul(flipped ? -1 : 1));
                if (row > 0 && column > 0) {
                    int below = here - columns - 1;
                    indices.put(
                            flipped
                                    ? new int[] {below - 1, here, below, below - 1, here - 1, here}
                                    : new int[] {
                                        below - 1, below, here, below - 1, here, here - 1
                                    });
                }
            }
        }
    }

    private void vertex(Vector3fc point, Vector3fc normal) {
        Color color = paint.apply(point);
        vertices.put(
                new float[] {
                    point.x(), point.y(), point.z(), normal.x(), normal.y(), normal.z(), 0, 0
                });
        colors.put(new float[] {color.r(), color.g(), color.b(), 1});
        influences.put(binding.at(point));
    }

    private static Vector3f normal(Surface surface, double around, double along) {
        // A little way in, since a pole has no tangents.
        double inside = Math.clamp(along, 10 * STEP, 1 - 10 * STEP);
        Vector3f sideways =
                surface.at(around + 10 * STEP, inside)
                        .sub(surface.at(around - 10 * STEP, inside))
                        .normalize();
        Vector3f normal =
                sideways.cross(
                                surface.at(around, inside + STEP)
                                        .sub(surface.at(around, inside - STEP)))
                        .normalize();
        return normal.isFinite() ? normal : normal.set(0, 1, 0);
    }

    Outfit.Piece piece(Tint tint, float roughness) {
        var mesh =
                new Mesh(
                        used(vertices),
                        Arrays.copyOf(indices.array(), indices.position()),
                        used(colors),
                        used(influences),
                        new float[0]);
        return new Outfit.Piece(
                mesh,
                new Material(
                        true,
                        Color.WHITE,
                        0,
                        false,
                        0,
                        roughness,
                        Color.BLACK,
                        new Color(0.5f, 0.5f, 0.5f, 1),
                        Material.UvTransform.IDENTITY,
                        null,
                        null,
                        null,
                        null),
                tint);
    }

    private static float[] used(FloatBuffer values) {
        return Arrays.copyOf(values.array(), values.position());
    }
}
